ALTER TABLE `notebooks` RENAME TO `player_data`;
--> statement-breakpoint
ALTER TABLE `player_data` RENAME COLUMN `notes` TO `data`;
--> statement-breakpoint
ALTER TABLE `helped` RENAME TO `assistance`;
--> statement-breakpoint
ALTER TABLE `assistance` RENAME COLUMN `luck` TO `seed_key`;
--> statement-breakpoint
ALTER TABLE `tallies` RENAME COLUMN `ledger` TO `bucket`;
--> statement-breakpoint
ALTER TABLE `sessions` RENAME COLUMN `party` TO `votes_needed`;
--> statement-breakpoint
-- A format 1 process that still had the file open wrote English sentences into format 2.
-- phrase_of is in src/db/upgrades/index.ts.
UPDATE `sessions` SET `progress` = phrase_of(`game`, `progress`) WHERE NOT json_valid(`progress`);
--> statement-breakpoint
UPDATE `sessions` SET `summary` = phrase_of(`game`, `summary`) WHERE `summary` is not null and NOT json_valid(`summary`);
--> statement-breakpoint
UPDATE `standings` SET `summary` = phrase_of(`game`, `summary`) WHERE `summary` is not null and NOT json_valid(`summary`);
--> statement-breakpoint
ALTER TABLE `sessions` ADD `due_at` integer;
--> statement-breakpoint
-- These dailies turned at midnight UTC, with an hour of grace.
UPDATE `sessions` SET `due_at` = unixepoch(`day`, '+25 hours') * 1000 WHERE `day` is not null;
--> statement-breakpoint
ALTER TABLE `sessions` ADD `cup` integer;
--> statement-breakpoint
ALTER TABLE `sessions` ADD `round` integer;
--> statement-breakpoint
ALTER TABLE `sessions` ADD `uncounted` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `sessions` ADD `shared` integer DEFAULT false NOT NULL;
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_cup` ON `sessions` (`cup`,`round`,`player`) WHERE cup is not null;
--> statement-breakpoint
CREATE INDEX `sessions_uncounted` ON `sessions` (`player`,`id`) WHERE uncounted = 1;
--> statement-breakpoint
ALTER TABLE `players` ADD `zone` text DEFAULT 'UTC' NOT NULL;
--> statement-breakpoint
ALTER TABLE `servers` ADD `role` text;
--> statement-breakpoint
ALTER TABLE `servers` ADD `hides_seeds` integer DEFAULT false NOT NULL;
--> statement-breakpoint
CREATE TABLE `installation` (
	`secret` text NOT NULL,
	`last_session` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO `installation` SELECT lower(hex(randomblob(32))), coalesce(max(`id`), 0) FROM `sessions`;
--> statement-breakpoint
CREATE TABLE `bars` (
	`guild` text NOT NULL,
	`player` text NOT NULL,
	PRIMARY KEY(`guild`, `player`)
);
--> statement-breakpoint
CREATE INDEX `bars_by_player` ON `bars` (`player`);
--> statement-breakpoint
CREATE TABLE `mod_actions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`kind` text NOT NULL,
	`moderator` text,
	`player` text,
	`subject` text,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `mod_actions_by_guild` ON `mod_actions` (`guild`,`id`);
--> statement-breakpoint
CREATE INDEX `mod_actions_by_player` ON `mod_actions` (`player`);
--> statement-breakpoint
CREATE INDEX `mod_actions_by_moderator` ON `mod_actions` (`moderator`);
--> statement-breakpoint
ALTER TABLE `standings` ADD `season` integer DEFAULT 1 NOT NULL;
--> statement-breakpoint
DROP INDEX `standings_in_order`;
--> statement-breakpoint
CREATE INDEX `standings_in_order` ON `standings` (`guild`,`game`,`period`,`rank`,`tiebreak`,`player`) WHERE dailies > 0;
--> statement-breakpoint
CREATE TABLE `seasons` (
	`guild` text NOT NULL,
	`number` integer NOT NULL,
	`started_at` integer NOT NULL,
	PRIMARY KEY(`guild`, `number`)
);
--> statement-breakpoint
CREATE TABLE `removals` (
	`guild` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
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
--> statement-breakpoint
-- A duel outlives a player's deletion, may name someone who is no player, and may share its seed.
CREATE TABLE `new_duels` (
	`id` integer PRIMARY KEY NOT NULL,
	`game` text NOT NULL,
	`edition` integer NOT NULL,
	`seed` text NOT NULL,
	`options` text NOT NULL,
	`friendly` integer DEFAULT false NOT NULL,
	`guild` text,
	`challenger` text,
	`opponent` text,
	`expires_at` integer NOT NULL,
	`outcome` text,
	`rematched` integer DEFAULT false NOT NULL,
	`message` text,
	`unshown` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
INSERT INTO `new_duels` SELECT `id`, `game`, `edition`, `seed`, `options`, false, `guild`, `challenger`, `opponent`,
	`expires_at`, `outcome`, `rematched`, `card`, `unshown` FROM `duels`;
--> statement-breakpoint
DROP TABLE `duels`;
--> statement-breakpoint
ALTER TABLE `new_duels` RENAME TO `duels`;
--> statement-breakpoint
CREATE INDEX `duels_by_seed` ON `duels` (`seed`);
--> statement-breakpoint
CREATE INDEX `duels_by_challenger` ON `duels` (`challenger`);
--> statement-breakpoint
CREATE INDEX `duels_by_opponent` ON `duels` (`opponent`);
--> statement-breakpoint
CREATE INDEX `duels_open` ON `duels` (`expires_at`) WHERE outcome is null;
--> statement-breakpoint
CREATE INDEX `duels_unshown` ON `duels` (`unshown`) WHERE unshown > 0;
--> statement-breakpoint
-- A challenge used to store its opponent as a player. These have no other trace of having used the bot.
CREATE TEMP TABLE `strangers` AS SELECT `id` FROM `players`
	WHERE `id` IN (SELECT `opponent` FROM `duels`)
	AND `language` is null AND NOT `unicode`
	AND `id` NOT IN (SELECT `challenger` FROM `duels`)
	AND NOT EXISTS (SELECT 1 FROM `sessions` WHERE `player` = `players`.`id`)
	AND NOT EXISTS (SELECT 1 FROM `player_data` WHERE `player` = `players`.`id`)
	AND NOT EXISTS (SELECT 1 FROM `assistance` WHERE `player` = `players`.`id`)
	AND NOT EXISTS (SELECT 1 FROM `tallies` WHERE `player` = `players`.`id`)
	AND NOT EXISTS (SELECT 1 FROM `standings` WHERE `player` = `players`.`id`)
	AND NOT EXISTS (SELECT 1 FROM `poll_votes` WHERE `player` = `players`.`id`)
	AND NOT EXISTS (SELECT 1 FROM `voters` WHERE `player` = `players`.`id`);
--> statement-breakpoint
UPDATE `duels` SET `opponent` = null WHERE `outcome` is not null AND `opponent` IN `strangers`;
--> statement-breakpoint
DELETE FROM `nicknames` WHERE `player` IN `strangers`;
--> statement-breakpoint
DELETE FROM `players` WHERE `id` IN `strangers`;
--> statement-breakpoint
DROP TABLE `strangers`;
--> statement-breakpoint
-- A vote can be withdrawn, which leaves no move.
CREATE TABLE `new_voters` (
	`session` integer NOT NULL,
	`player` text NOT NULL,
	`revision` integer NOT NULL,
	`move` text,
	`turn` integer NOT NULL,
	`counted` integer DEFAULT 0 NOT NULL,
	`cost` real DEFAULT 0 NOT NULL,
	PRIMARY KEY(`session`, `player`),
	FOREIGN KEY (`session`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `new_voters` SELECT `session`, `player`, `revision`, `move`, `turn`, `counted`, `cost` FROM `voters`;
--> statement-breakpoint
DROP TABLE `voters`;
--> statement-breakpoint
ALTER TABLE `new_voters` RENAME TO `voters`;
--> statement-breakpoint
CREATE INDEX `voters_by_player` ON `voters` (`player`);
--> statement-breakpoint
CREATE TABLE `cups` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`channel` text NOT NULL,
	`name` text NOT NULL,
	`language` text NOT NULL,
	`opens_at` integer NOT NULL,
	`closes_at` integer NOT NULL,
	`ending` text,
	`sealed` integer DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE INDEX `cups_by_guild` ON `cups` (`guild`,`closes_at`);
--> statement-breakpoint
CREATE INDEX `cups_sealed` ON `cups` (`closes_at`) WHERE sealed = 1;
--> statement-breakpoint
CREATE TABLE `cup_rounds` (
	`cup` integer NOT NULL,
	`round` integer NOT NULL,
	`game` text NOT NULL,
	`edition` integer NOT NULL,
	`options` text NOT NULL,
	`seed` text NOT NULL,
	PRIMARY KEY(`cup`, `round`),
	FOREIGN KEY (`cup`) REFERENCES `cups`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cup_rounds_by_seed` ON `cup_rounds` (`seed`);
--> statement-breakpoint
CREATE TABLE `cup_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`cup` integer NOT NULL,
	`player` text,
	`struck` integer DEFAULT false NOT NULL,
	`absent` integer DEFAULT false NOT NULL,
	`rank` integer DEFAULT 0 NOT NULL,
	`points` integer DEFAULT 0 NOT NULL,
	`rounds` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`cup`) REFERENCES `cups`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `cup_entries_by_player` ON `cup_entries` (`player`,`cup`);
--> statement-breakpoint
CREATE INDEX `cup_entries_in_order` ON `cup_entries` (`cup`,`rank`);
--> statement-breakpoint
CREATE TABLE `spent_cups` (
	`cup` integer NOT NULL,
	`mark` text NOT NULL,
	PRIMARY KEY(`cup`, `mark`),
	FOREIGN KEY (`cup`) REFERENCES `cups`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `cup_posts` (
	`cup` integer NOT NULL,
	`kind` text NOT NULL,
	`channel` text NOT NULL,
	`due_at` integer,
	`claimed_at` integer,
	`message` text,
	`failure` text,
	`unshown` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`cup`, `kind`),
	FOREIGN KEY (`cup`) REFERENCES `cups`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cup_posts_due` ON `cup_posts` (`due_at`) WHERE due_at is not null;
--> statement-breakpoint
CREATE INDEX `cup_posts_unshown` ON `cup_posts` (`unshown`) WHERE unshown > 0 and message is not null;
--> statement-breakpoint
CREATE INDEX `sessions_by_start` ON `sessions` (`guild`,`started_at`,`player`,`id`,`game`,`day`,`duel`,`cup`,`votes_needed`) WHERE guild is not null;
