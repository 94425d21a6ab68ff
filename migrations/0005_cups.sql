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
