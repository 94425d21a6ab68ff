command-party = One board for the whole channel, moved by votes
    .game = Which game
    .votes = How many votes play a move ({ $votes } if left out). With 1, anyone moves
party-footer = { $name }'s party: everyone may press
party-idle = { $votes ->
        [1] Anyone's press plays a move.
       *[other] A press is a vote. { $votes } alike play a move.
    }
party-ending = End the party
party-manage = Stalled?
party-options = The starter or a moderator can play the leading move now, or end the party. From anyone else, End is a vote, and it takes { $votes }.
party-carry = Play the leading move
party-end = End the party
party-again = New party
party-late = The board had moved on, so that press did not count.
party-not-leader = Only the party's starter or a moderator can move it on.
party-no-votes = No move has a vote yet. Vote first.
party-credits = 🎉 Played by
party-more = { $more } more
party-best = 🧠 Best by the coach
    .text = { $names }: { $loss } hits lost a vote
party-name = Party
