command-party = One board for the whole channel, moved by votes
    .game = Which game
    .votes = How many votes play a move ({ $votes } if left out). With 1, anyone moves
party-name = Party

party-idle = { $votes ->
        [1] 🗳️ Everyone shares this board, and anyone's press plays a move.
       *[other] 🗳️ Anyone may press a move to vote for it. The first with { $votes } votes is played.
    }
party-move-votes = 🗳️ “{ $move }” has { $votes } of the { $needed } votes that play it.
party-more-moves = { $more ->
        [one] One more move has votes too.
       *[other] { $more } more moves have votes too.
    }
party-ending-votes = 🏳️ Ending the party has { $votes } of the { $needed } votes that it needs.
party-agree = Vote for “{ $move }”
party-withdraw = Withdraw my vote
party-stalled = Stalled? Move on or end
party-late = The board had moved on, so that press did not count.
party-no-vote = You have no vote on this turn to withdraw.

party-stalled-leader = “{ $move }” leads the vote. You can play it now without waiting for more votes, or end the party.
party-stalled-unvoted = No move has a vote yet. Once one has, even your own, you can play it from here without waiting. You can also end the party.
party-stalled-member = Only the party's starter or a moderator can play the leading move without waiting. You can vote to end the party, which takes { $votes } votes.
party-carry = Play the leading move
party-carried = The leading move was played.
party-changed = The board or the vote has changed since you opened this, so nothing was played.
party-not-leader = Only the party's starter or a moderator can move it on.
party-end = End the party…
party-end-ask = End this party for everyone? It cannot be resumed.
party-end-ask-vote = Vote to end this party, in place of a vote for a move? With { $votes } such votes on one turn it ends for everyone, and cannot be resumed.
party-end-yes = Yes, end the party
party-end-vote = Yes, vote to end it
party-end-no = Keep playing
party-kept = Nothing was changed.
party-end-voted = Your vote to end the party is on the board.
party-over = The party is over.

party-ended = 🏳️ This party was ended early.
party-credits = 🎉 Played by { $names }.
party-voter = { $name } ({ $votes } { $votes ->
        [one] vote
       *[other] votes
    })
party-more = { $more } more { $more ->
        [one] player
       *[other] players
    }
party-best = 🧠 By the coach, { $names } voted best, losing { $loss } hits a vote on average.
party-again = Start a new party
