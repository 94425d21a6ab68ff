-- phrase_of, bests_of, luck_of and points_of are in src/sessions/storage/upgrades.ts.
-- States are left as they are, and upgraded when they are read.
ALTER TABLE `sessions` ADD `late` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `sessions` ADD `first_ending` text;
--> statement-breakpoint
UPDATE `sessions` SET `progress` = phrase_of(`game`, `progress`), `summary` = phrase_of(`game`, `summary`), `hinted` = `hinted` or `assisted`;
--> statement-breakpoint
DROP INDEX `sessions_ranked`;
--> statement-breakpoint
CREATE INDEX `sessions_ranked` ON `sessions` (`guild`,`code`,`rank`,`tiebreak`,`ended_at`) WHERE first_attempt = 1 and ended_at is not null;
--> statement-breakpoint
CREATE INDEX `sessions_over` ON `sessions` (`player`,`id`) WHERE status <> 'live';
--> statement-breakpoint
CREATE TABLE `nicknames` (
	`player` text NOT NULL,
	`guild` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`player`, `guild`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `helped` (
	`player` text NOT NULL,
	`luck` text NOT NULL,
	PRIMARY KEY(`player`, `luck`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT OR IGNORE INTO `helped` SELECT `player`, luck_of(`game`, `seed`, `options`) FROM `sessions` WHERE `hinted`;
--> statement-breakpoint
CREATE TABLE `dailies` (
	`game` text NOT NULL,
	`day` text NOT NULL,
	`setup` text NOT NULL,
	PRIMARY KEY(`game`, `day`)
);
--> statement-breakpoint
INSERT INTO `dailies` SELECT `game`, `day`, json_object('edition', `edition`, 'seed', `seed`, 'options', json(`options`))
	FROM `sessions` WHERE `day` is not null GROUP BY `game`, `day`;
--> statement-breakpoint
DROP TABLE `openings`;
--> statement-breakpoint
CREATE TABLE `openings` (
	`key` text PRIMARY KEY NOT NULL,
	`state` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `tallies` RENAME TO `old_tallies`;
--> statement-breakpoint
CREATE TABLE `tallies` (
	`player` text NOT NULL,
	`game` text NOT NULL,
	`ledger` text DEFAULT '' NOT NULL,
	`games` integer NOT NULL,
	`wins` integer NOT NULL,
	`bests` text NOT NULL,
	`form` text NOT NULL,
	`streak` integer NOT NULL,
	`streak_day` text,
	`longest_streak` integer NOT NULL,
	PRIMARY KEY(`player`, `game`, `ledger`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `tallies` SELECT `player`, `game`, '', `games`, `wins`, bests_of(`game`, `bests`), `form`, `streak`, `streak_day`, `longest_streak`
	FROM `old_tallies`;
--> statement-breakpoint
DROP TABLE `old_tallies`;
--> statement-breakpoint
ALTER TABLE `standings` RENAME TO `old_standings`;
--> statement-breakpoint
CREATE TABLE `standings` (
	`player` text NOT NULL,
	`guild` text NOT NULL,
	`game` text NOT NULL,
	`period` text NOT NULL,
	`rank` real NOT NULL,
	`tiebreak` real NOT NULL,
	`dailies` integer NOT NULL,
	`summary` text,
	PRIMARY KEY(`player`, `guild`, `game`, `period`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `standings` SELECT `player`, `guild`, `game`, `period`, `rank`, `tiebreak`, `dailies`, phrase_of(`game`, `summary`)
	FROM `old_standings`;
--> statement-breakpoint
DROP TABLE `old_standings`;
--> statement-breakpoint
INSERT INTO `standings` SELECT `player`, `guild`, `game`, 'month ' || substr(`day`, 1, 7), -sum(points_of(`game`, `format`, `state`)), 0, count(*), null
	FROM `sessions` WHERE `day` is not null and `guild` is not null and `status` <> 'live' GROUP BY 1, 2, 3, 4;
--> statement-breakpoint
CREATE INDEX `standings_in_order` ON `standings` (`guild`,`game`,`period`,`rank`,`tiebreak`,`player`);
--> statement-breakpoint
CREATE TABLE `duels` (
	`id` integer PRIMARY KEY NOT NULL,
	`game` text NOT NULL,
	`edition` integer NOT NULL,
	`seed` text NOT NULL,
	`options` text NOT NULL,
	`guild` text,
	`challenger` text NOT NULL,
	`opponent` text,
	`expires_at` integer NOT NULL,
	`outcome` text,
	`rematched` integer DEFAULT false NOT NULL,
	`card` text,
	`unshown` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`challenger`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`opponent`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `duels_by_seed` ON `duels` (`seed`);
--> statement-breakpoint
CREATE INDEX `duels_by_challenger` ON `duels` (`challenger`);
--> statement-breakpoint
CREATE INDEX `duels_by_opponent` ON `duels` (`opponent`);
--> statement-breakpoint
CREATE INDEX `duels_open` ON `duels` (`expires_at`) WHERE outcome is null;
--> statement-breakpoint
CREATE INDEX `duels_unshown` ON `duels` (`unshown`) WHERE unshown > 0;
--> statement-breakpoint
CREATE TABLE `poll_votes` (
	`player` text NOT NULL,
	`guild` text NOT NULL,
	`day` text NOT NULL,
	`choice` text NOT NULL,
	PRIMARY KEY(`player`, `guild`, `day`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `poll_votes_by_post` ON `poll_votes` (`guild`,`day`);
--> statement-breakpoint
CREATE TABLE `servers` (
	`guild` text PRIMARY KEY NOT NULL,
	`channel` text,
	`hour` integer DEFAULT 0 NOT NULL,
	`zone` text DEFAULT 'UTC' NOT NULL,
	`without` text DEFAULT '[]' NOT NULL,
	`private` integer DEFAULT false NOT NULL,
	`language` text,
	`locale` text NOT NULL,
	`stopped` text,
	`posted_day` text,
	`attempt` text,
	`leased_until` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `voters` (
	`session` integer NOT NULL,
	`player` text NOT NULL,
	`revision` integer NOT NULL,
	`move` text NOT NULL,
	`turn` integer NOT NULL,
	`counted` integer DEFAULT 0 NOT NULL,
	`cost` real DEFAULT 0 NOT NULL,
	PRIMARY KEY(`session`, `player`),
	FOREIGN KEY (`session`) REFERENCES `sessions`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `voters_by_player` ON `voters` (`player`);
--> statement-breakpoint
ALTER TABLE `players` ADD `language` text;
--> statement-breakpoint
ALTER TABLE `players` ADD `unicode` integer DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE `sessions` ADD `duel` integer;
--> statement-breakpoint
ALTER TABLE `sessions` ADD `party` integer;
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_duel` ON `sessions` (`duel`,`player`) WHERE duel is not null;
