command-stats = Your games, wins, bests and daily streaks, or another member's record here
    .game = One game in full, with a chart
    .member = Show this member's public record in this server
stats-title = 📈 Your stats
stats-none = No finished game yet. Start one with `/{ $game }`.
stats-totals = Games: **{ $games }** · { $measure }: **{ $wins }** ({ $share })
stats-streak = { $game }: **{ $days } { $days ->
        [one] day
       *[other] days
    }** now, and { $longest } at the longest
stats-no-streak = None yet. `/daily` starts one.
stats-bests = Personal bests, from first unassisted tries
stats-footer = Press a game for all its bests and a chart.
stats-streaks = 🔥 Daily streaks
stats-form = { $measure } over the last { games }: **{ $points }** of 100 on average
stats-chart = The chart: { $measure } in each of the last { games }, with the latest on the right.
stats-member-title = 📈 Public record in this server
stats-member-none = That member has no public record in this server: no ranked daily this season, duel or trophy.
stats-member-where = Another member's record is shown in a server that you share.
