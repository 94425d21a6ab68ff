command-duel = Play the same game as a friend, each in your own time
    .game = Which game
    .opponent = Whom you challenge. Without it, whoever presses Play first
    .seed = A seed or share code of your choice. That makes it a friendly, which is not recorded
duel-name = Duel
duel-title = ⚔️ Duel · { $game }
duel-title-friendly = ⚔️ Friendly duel · { $game }
duel-friendly = This is a friendly: its challenger chose what is played, so it goes on nobody's duel record.

duel-ping = { $mention }, you are challenged to a duel.
duel-unpinged = They were not notified, because this challenger has sent a ping too recently.
duel-open = { $challenger } challenges anyone. The first other person to press Play is the opponent. Both get the same game, in private and with no help.
duel-named = { $challenger } challenges { $opponent }. Each presses Play when ready, and gets the same game, in private and with no help.
duel-ranking = **How the winner is chosen**
duel-terms = The duel closes { $time }. If both begin and only one finishes by then, that one wins. You cannot call it off once you have moved.
duel-waiting = { $name } has not begun.
duel-playing = { $name } is playing.
duel-done = { $name } is done.
duel-play = Play
duel-refresh = Refresh
duel-decline = Call off the duel

duel-won = 🏆 The winner is { $name }.
duel-why-gave-up = The other player gave up.
duel-why-time = The other player ran out of time.
duel-why-deleted = The other player has deleted their data, so the two games cannot be compared.
duel-drawn = 🤝 It is a draw: the two results rank the same.
duel-both-gave-up = 🤝 It is a draw: both gave up.
duel-unfinished = Did not finish
duel-deleted = Their game is deleted
duel-differed = They first played differently at step { $step }: { $challenger } chose “{ $one }”, and { $opponent } chose “{ $other }”.
duel-replay = Replay { $name }'s game
duel-rematch-same = Rematch
duel-rematch = Rematch on a new seed

duel-declined = The challenge from { $challenger } was declined.
duel-withdrawn = This duel was called off by { $challenger }.
duel-lapsed = The challenge from { $challenger } lapsed: time ran out before two players had begun.
duel-lapsed-unfinished = The challenge from { $challenger } lapsed: neither player finished in time.
duel-lapsed-on-hold = The challenge from { $challenger } lapsed: it was on hold when time ran out.
duel-on-hold = This duel is on hold, because one of its players cannot take part in duels here. If that is still so when it closes { $time }, it counts for nobody. `/resume` brings back a game that you have begun.
duel-hidden = This duel is not shown, because one of its players cannot take part in duels here.
duel-uncounted = It counts for nobody. `/duel` starts another.

duel-record = ⚔️ Duels
duel-rival = Against { $name }: { $won } won, { $lost } lost, { $drawn } drawn
duel-more-rivals = { $more ->
        [one] One more opponent is not listed.
       *[other] { $more } more opponents are not listed.
    }

duel-self = You cannot duel yourself. Name a friend, or leave `opponent` out to challenge anyone.
duel-bot = A bot cannot press Play. Name a person, or leave `opponent` out to challenge anyone.
duel-unavailable = That player cannot take part in a duel here.
duel-taken = This duel already has its two players. `/duel` starts your own.
duel-not-yours = Only the two in this duel can do that.
duel-moved = You have moved in this duel, so you cannot call it off. If your opponent never begins, it counts for nobody.
duel-begun = Both have begun, so it is too late to call it off. You can give up on your board.
duel-rematched = The rematch has been posted already.
duel-gone = This duel is no longer stored, because a player deleted their data.
