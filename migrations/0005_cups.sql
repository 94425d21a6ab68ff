CREATE TABLE `cups` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`closes_at` integer NOT NULL
);
