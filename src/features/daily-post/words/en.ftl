post-title = 🌱 Dailies · { DAY($day) }
post-intro = One try each, the same for everyone. The next ones come { $time }. Yesterday's best:
post-nobody = Nobody played. The podium is open.
post-streak = { $name } { $days } days
post-answer = 🗳️ The last position: { $votes } { $votes ->
        [one] vote
       *[other] votes
    }
post-vote = Vote with the grey buttons. Nobody sees your vote, and the next post has the answer.
poll-voted = You voted for **{ $choice }**. You can change that until the next post, which has the answer.
poll-closed = That vote has closed. The latest daily post has today's position.
