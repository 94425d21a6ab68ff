command-cup = This server's cups: tournaments of a few rounds, with a deadline and winners
    .start = Start a cup with this name (for members with Manage Events or Manage Server)
cup-list = Cups
cup-none = This server has had no cup yet. In a cup, everyone plays the same few games before a deadline, and the best places win.
cup-who-starts = Members with { permission-manageevents } or { permission-manageguild } can start a cup.
cup-start = Start a cup
cup-pick = Look at a cup
cup-all = All cups
cup-dated = { DAY($day) }
cup-listed-upcoming = It opens { $opens }.
cup-listed-open = It is open, and closes { $closes }.
cup-listed-scoring = It has closed, and is being scored.
cup-listed-closed = It closed on { $date }.
cup-listed-cancelled = It was cancelled on { $date }.
cup-form = Start a cup
    .clock = Times are on this server's clock, where it is now { $clock }. `/setup` changes its time zone.
cup-field-name = Name
    .hint = Up to { $name } characters
cup-field-rounds = Rounds
    .hint = 1 to { $rounds } games, one a line. Options go after the game: Shikon hard, Ishmael 20 turns
cup-field-opens = When it opens
    .hint = For example: now, tomorrow 9am, Friday 18:00, 2 January
cup-field-runs = How long it runs
    .hint = Up to { $days } days. For example: 3 days, 48 hours, until Sunday 22:00
cup-usual =
    .name = Weekend Cup
    .now = now
    .opens = Friday 18:00
    .runs = until Sunday 22:00
cup-refused = **No cup was started.**
cup-correct = Correct the form
cup-started = Your cup is set up. I will post its message and its winners in { $channel }.
cup-too-many = A server can have { $most } cups at a time, open or still to open. Wait for one to close, or end one in `/cup`.
cup-cannot-post = I could not post a cup's message or its winners here. { $why }
cup-name-long = A cup's name can have up to { $most } characters, and that one has { $length }.
cup-text-long = “{ $field }” can hold up to { $most } characters.
cup-round-count = A cup has 1 to { $most } rounds, and that would make { $rounds }.
cup-unknown-game = I found no game in { $typed }. Each round is { $games }.
cup-unknown-option = { $typed } is neither a game nor an option of { $game }. Its options are written like these: { $options }.
cup-no-options = { $typed } is not a game, and { $game } has no options.
cup-option-twice = A round of { $game } has two values for `{ $option }`. Keep one of them.
cup-fixed-board = The levels and lessons of { $game } can be rehearsed, so a round cannot be one of them.
cup-opens-unread = I cannot read { $typed } as a time. Write it like `now`, `tomorrow 9am`, `Friday 18:00` or `2 January 18:00`, with no time zone.
cup-runs-unread = I cannot read { $typed } as how long the cup runs. Write it like `3 days`, `48 hours` or `until Sunday 22:00`.
cup-date-ambiguous = `{ $date }` could have the day or the month first. Write the month as a word, like `2 January`.
cup-opens-past = It would open on { $opens }, which has passed. Write `now` to open it at once.
cup-opens-far = It would open on { $opens }. A cup can be set up at most { $most } days ahead.
cup-ends-first = It would end before it opens: it opens on { $opens }, and ends on { $closes }.
cup-too-long = A cup can run for up to { $most } days.
cup-too-short = A cup must run for at least { $least } minutes.
cup-unnamed = Cup
cup-named = { $name } · Cup of { DAY($day) }
cup-round = Round { $round }: { $game }
cup-round-of = { $name }, round { $round }
cup-status-upcoming =
    This cup opens on { $opens }.
    It closes on { $closes }.
cup-status-open = This cup is open until { $closes }.
cup-status-scoring = This cup has closed, and its results will be ready in a moment.
cup-status-closed = This cup closed on { $closes }.
cup-status-cancelled = This cup was cancelled, so it has no winners.
cup-entrants = { $entrants ->
        [0] Nobody has entered.
        [one] 1 player has entered.
       *[other] { $entrants } players have entered.
    }
cup-how = How it is played
    .text = Everyone gets the same games with the same luck. Play them in private, whenever you like: one try a round, with no hints or undo. At the close, the results and replays open to this server.
cup-scoring = How it is scored
    .text = Each round is scored by place. First place earns as many points as there are entrants, and each place below earns 1 point less. A round that you do not finish earns none. The most points win. A tie goes to the better best round, then the next best, and is shared if all are equal.
cup-ranking = Places in { $game }
cup-details = Details
cup-open-page = See the cup
cup-results = Results
cup-play-round = Play round { $round }
cup-resume-round = Go on with round { $round }
cup-game-live = you have begun it
cup-game-ended = you have handed it in
cup-game-given-up = you gave it up
cup-link = [Go to the cup's message]({ $link })
cup-pings = I ping { $role } when it opens, and with the winners.
cup-cannot-ping = ⚠️ I cannot ping { $role }. Let anyone mention that role, or choose another in `/setup`.
cup-not-posted = A message of this cup's was not posted.
cup-struck = A moderator has struck your result from this cup.
cup-is-upcoming = This cup has not opened yet. It opens { $opens }.
cup-is-open = The results, seeds and replays are sealed until this cup closes { $closes }.
cup-is-scoring = { cup-status-scoring }
cup-is-closed = This cup has closed. `/cup` has its results.
cup-is-cancelled = This cup was cancelled.
cup-gone = This server has no such cup. `/cup` lists the ones it has.
cup-elsewhere = A cup is played in its own server. Use `/cup` there.
cup-spent = You had entered this cup before you deleted your data, and there is no second try at it.
cup-all-in = You have played every round. The results open when the cup closes { $closes }.
cup-button-close = Close early
cup-button-cancel = Cancel the cup
cup-button-repost = Post it in this channel
cup-ask-closed = Close { $name } now? I will post the winners, and rounds that are not finished will earn nothing. It cannot be opened again.
cup-ask-cancelled = Cancel { $name }? It will have no winners and no trophies. It cannot be opened again.
cup-yes-closed = Yes, close it
cup-yes-cancelled = Yes, cancel it
cup-keep = No, keep it
cup-now-closed = { $name } has closed. I will post its winners in { $channel } in a moment.
cup-now-cancelled = { $name } is cancelled, and its message in { $channel } will say so.
cup-moved = I will post the messages of { $name } in this channel.
cup-points = { $points } { $points ->
        [one] point
       *[other] points
    }
cup-placed = Place { $place }, with { cup-points }
cup-unfinished = Not finished, so no points
cup-no-winner = No finished round counts, so there is no winner.
cup-best-games = The best game of each round
cup-no-best = There is no finished game to show.
cup-replay = Round { $round } replay
cup-play-seed = Play a round's seed
cup-table = Full table
cup-own-rounds = Your rounds
cup-see-entrant = See a player's rounds and replays
cup-unranked = That entry is not ranked here: it was struck, or its player is barred or has left.
cup-trophies = Cup trophies
cup-trophy-counts = { $gold } gold, { $silver } silver and { $bronze } bronze. The latest:
cup-round-with = { cup-round } ({ $options })
cup-took-part = { $entrants ->
        [0] Nobody took part.
        [one] 1 player took part.
       *[other] { $entrants } players took part.
    }
cup-winners = The winners
cup-rules = Cup rules
