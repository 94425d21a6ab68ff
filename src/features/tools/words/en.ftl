tool-closed = `/{ $tool }` is closed while you have a daily, a duel or a cup round under way. `/resume` brings that back.
