command-daily = Play today's game, the same for everyone: one try, no hints
    .game = Which daily
daily-standings = Leaderboard
daily-spent = You had your try at today's daily before you deleted your data.
daily-other-day = That button is for the daily of { DAY($day) }. Here it is now { DAY($today) }.
daily-unfinished = You began that one, and can still finish it.
daily-go-on = Go on with { DAY($day) }
