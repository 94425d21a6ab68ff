CREATE TABLE `daily_posts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`day` text NOT NULL,
	`channel` text NOT NULL,
	`status` text NOT NULL,
	`claimed_at` integer NOT NULL,
	`leased_until` integer DEFAULT 0 NOT NULL,
	`failure` text,
	`message` text,
	`named` integer DEFAULT true NOT NULL,
	`games` text DEFAULT '[]' NOT NULL,
	`poll_game` text,
	`answer` text,
	`podiums` text,
	`review_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `daily_posts_by_day` ON `daily_posts` (`guild`,`day`);
--> statement-breakpoint
CREATE INDEX `daily_posts_to_review` ON `daily_posts` (`review_at`);
--> statement-breakpoint
CREATE TABLE `polls` (
	`day` text PRIMARY KEY NOT NULL,
	`seed` text
);
--> statement-breakpoint
-- The last post of each server, whose poll is still open. Only Ishmael had polls.
INSERT INTO `daily_posts` (`guild`, `day`, `channel`, `status`, `claimed_at`, `poll_game`)
SELECT `guild`, `posted_day`, coalesce(`channel`, `guild`), 'posted', unixepoch(`posted_day`) * 1000,
	iif(
		`without` not like '%"ishmael"%'
			or (`guild`, `posted_day`) in (SELECT `guild`, `day` FROM `poll_votes`),
		'ishmael',
		null
	)
FROM `servers` WHERE `posted_day` is not null;
--> statement-breakpoint
-- A post that was begun, and may or may not have arrived.
INSERT OR IGNORE INTO `daily_posts` (`guild`, `day`, `channel`, `status`, `claimed_at`, `poll_game`, `games`)
SELECT `guild`, `attempt` ->> 'day', `attempt` ->> 'channel', 'claimed', `attempt` ->> 'at',
	iif(`without` not like '%"ishmael"%', 'ishmael', null),
	(
		SELECT json_group_array(`value`) FROM json_each('["ishmael","bargain","shikon"]')
		WHERE `without` not like '%"' || `value` || '"%'
	)
FROM `servers` WHERE `attempt` is not null;
--> statement-breakpoint
UPDATE `daily_posts` SET `answer` = (
	SELECT json_object('game', `last`.`poll_game`, 'day', `last`.`day`, 'votes', json((
		SELECT json_group_object(`choice`, `votes`) FROM (
			SELECT `choice`, count(*) AS `votes` FROM `poll_votes`
			WHERE `guild` = `last`.`guild` and `day` = `last`.`day` GROUP BY `choice`
		)
	)))
	FROM `daily_posts` AS `last`
	WHERE `last`.`guild` = `daily_posts`.`guild` and `last`.`status` = 'posted' and `last`.`poll_game` is not null
) WHERE `status` = 'claimed';
--> statement-breakpoint
-- Their seeds depend on DAILY_SECRET, so the bot fills them in.
INSERT INTO `polls` (`day`) SELECT DISTINCT `day` FROM `daily_posts` WHERE `poll_game` is not null;
--> statement-breakpoint
CREATE INDEX `polls_unpinned` ON `polls` (`day`) WHERE seed is null;
--> statement-breakpoint
ALTER TABLE `servers` DROP COLUMN `stopped`;
--> statement-breakpoint
ALTER TABLE `servers` DROP COLUMN `posted_day`;
--> statement-breakpoint
ALTER TABLE `servers` DROP COLUMN `attempt`;
--> statement-breakpoint
ALTER TABLE `servers` DROP COLUMN `leased_until`;
--> statement-breakpoint
CREATE INDEX `servers_posting` ON `servers` (`zone`) WHERE channel is not null;
