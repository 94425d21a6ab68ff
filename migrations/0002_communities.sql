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
