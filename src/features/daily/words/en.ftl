command-daily = Play today's game, the same for everyone: one try, no hints
    .game = Which daily
daily-standings = Leaderboard
daily-spent = You had your try at today's daily before you deleted your data.
