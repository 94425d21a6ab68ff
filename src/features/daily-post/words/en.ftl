post-title = 🌱 Dailies of { DAY($day) }
post-intro = Everyone plays the same game, and has one try. Only you see your board. Start before { $until }.
post-play = Play the { $game } daily
post-podium = { $game } yesterday: { $players } { $players ->
        [one] player
       *[other] players
    }
post-streak = { $name } ({ $days } days)
post-streaks = 🔥 Longest streaks: { $streaks }
post-answer = Answer to the position of { DAY($day) }
post-votes = { $votes } { $votes ->
        [one] vote
       *[other] votes
    } for **{ $choice }**
post-vote = Vote for a move with a grey button. Nobody sees your vote, and the next post has the answer.
poll-voted = You voted for **{ $choice }**. You can change that until the next post, which has the answer.
poll-closed = That vote has closed. Only the latest daily post takes votes.
