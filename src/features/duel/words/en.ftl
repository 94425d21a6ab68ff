command-duel = Play the same fresh game as a friend, each in your own time
    .game = Which game
    .opponent = Whom you challenge; without it, whoever presses Play first
duel-record = ⚔️ Duels
duel-rival = { $name }: { $won } won, { $lost } lost, { $drawn } drawn
duel-title = ⚔️ Duel · { $game }
duel-open = { $challenger } challenges anyone. The first to press Play takes the seat. It closes { $time }.
duel-named = { $challenger } challenges { $opponent }. Each presses Play when ready. It closes { $time }.
duel-terms = The same game for both, in private, with no help. If both begin and only one finishes in time, that one wins.
duel-side-challenger = Challenger
duel-side-opponent = Opponent
duel-seat = Open seat
duel-waiting = Not begun
duel-playing = Playing: { $moves } { $moves ->
        [one] move
       *[other] moves
    } in
duel-unfinished = Unfinished after { $moves } { $moves ->
        [one] move
       *[other] moves
    }
duel-done = Done
duel-play = Play
duel-refresh = Refresh
duel-decline = Call off
duel-rematch = Rematch
duel-won = 🏆 { $name } wins.
duel-drawn = 🤝 It is a draw.
duel-declined = { $name } declined. It counts for nobody.
duel-withdrawn = { $name } withdrew. It counts for nobody.
duel-lapsed = Time ran out. It counts for nobody.
duel-parted = The games parted at move { $step }. { $first }: { $one }. { $second }: { $other }.
duel-alike = The games never parted: { $moves } { $moves ->
        [one] move
       *[other] moves
    } alike.
duel-self = You cannot duel yourself. Name a friend, or leave `opponent` out for an open seat.
duel-bot = A bot cannot press Play. Name a person, or leave `opponent` out for an open seat.
duel-taken = Both seats are taken. `/duel` starts your own.
duel-not-yours = Only the two in this duel can do that.
duel-begun = Both have begun, so it is too late to call it off. You can give up on your board.
duel-rematched = The rematch has been posted already.
duel-gone = That duel is no longer stored: one of its players deleted their data.
duel-name = Duel
