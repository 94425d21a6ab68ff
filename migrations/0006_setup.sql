CREATE INDEX `sessions_by_start` ON `sessions` (`guild`,`started_at`,`player`,`id`,`game`,`day`,`duel`,`cup`,`votes_needed`) WHERE guild is not null;
