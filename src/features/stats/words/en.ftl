command-stats = Your games, wins, bests, daily streak and recent form
    .game = One game, with a larger chart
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
stats-form = { $measure } over the last { games }: **{ $points }** on average
stats-chart = The chart: { $measure } in each of the last { games }, with the latest on the right.
