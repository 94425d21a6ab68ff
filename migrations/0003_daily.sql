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
