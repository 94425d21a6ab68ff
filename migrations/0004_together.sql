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
