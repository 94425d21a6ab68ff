CREATE TABLE `command_servers` (
	`guild` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notebooks` (
	`player` text NOT NULL,
	`game` text NOT NULL,
	`notes` text NOT NULL,
	PRIMARY KEY(`player`, `game`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `openings` (
	`code` text PRIMARY KEY NOT NULL,
	`state` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` integer PRIMARY KEY NOT NULL,
	`player` text NOT NULL,
	`guild` text,
	`game` text NOT NULL,
	`edition` integer NOT NULL,
	`format` integer NOT NULL,
	`seed` text NOT NULL,
	`options` text NOT NULL,
	`code` text NOT NULL,
	`day` text,
	`private` integer NOT NULL,
	`status` text NOT NULL,
	`revision` integer NOT NULL,
	`progress` text NOT NULL,
	`first_attempt` integer DEFAULT false NOT NULL,
	`hinted` integer DEFAULT false NOT NULL,
	`assisted` integer DEFAULT false NOT NULL,
	`rank` real,
	`tiebreak` real,
	`summary` text,
	`started_at` integer NOT NULL,
	`ended_at` integer,
	`state` text NOT NULL,
	`log` text DEFAULT '' NOT NULL,
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "options_are_json" CHECK(json_valid(options))
);
--> statement-breakpoint
CREATE INDEX `sessions_by_code` ON `sessions` (`player`,`game`,`code`);--> statement-breakpoint
CREATE INDEX `sessions_live` ON `sessions` (`player`,`id`) WHERE status = 'live';--> statement-breakpoint
CREATE INDEX `sessions_ranked` ON `sessions` (`guild`,`code`,`rank`,`tiebreak`,`ended_at`) WHERE first_attempt = 1 and status <> 'live';--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_daily` ON `sessions` (`player`,`game`,`day`) WHERE day is not null;--> statement-breakpoint
CREATE TABLE `spent_dailies` (
	`mark` text PRIMARY KEY NOT NULL,
	`day` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `standings` (
	`player` text NOT NULL,
	`guild` text NOT NULL,
	`game` text NOT NULL,
	`edition` integer NOT NULL,
	`period` text NOT NULL,
	`rank` real NOT NULL,
	`tiebreak` real NOT NULL,
	`dailies` integer NOT NULL,
	`summary` text,
	PRIMARY KEY(`player`, `guild`, `game`, `edition`, `period`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `standings_in_order` ON `standings` (`guild`,`game`,`edition`,`period`,`rank`,`tiebreak`,`player`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`player` text NOT NULL,
	`game` text NOT NULL,
	`games` integer NOT NULL,
	`wins` integer NOT NULL,
	`bests` text NOT NULL,
	`form` text NOT NULL,
	`streak` integer NOT NULL,
	`streak_day` text,
	`longest_streak` integer NOT NULL,
	PRIMARY KEY(`player`, `game`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE cascade
);
