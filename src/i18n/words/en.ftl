## Commands

command-play = Play exactly the game that a friend's share code carries
    .code = The code, or the whole message that it came in
command-daily = Play today's game, the same for everyone: one try, no hints
    .game = Which daily
command-leaderboard = This server's standings in the dailies
    .game = One game in full; without it, the top of each
    .period = Today by default
command-stats = Your games, wins, bests, daily streak and recent form
    .game = One game, with a larger chart
command-resume = Repost one of your games, unfinished or finished
    .finished = List your finished games, to review or share one
command-help = The games, their rules and the commands
    .game = Go straight to one game's rules
command-mydata = Export or delete all that this bot stores about you
command-duel = Play the same fresh game as a friend, each in your own time
    .game = Which game
    .opponent = Whom you challenge; without it, whoever presses Play first
command-party = One board for the whole channel, moved by votes
    .game = Which game
    .votes = How many votes play a move ({ $votes } if left out). With 1, anyone moves
command-settings = Your language, and how boards are drawn for you
    .language = The language of your boards and private replies
    .boards = The bot's own tiles, or Unicode emoji, which screen readers can name
command-setup = Set up this server's daily post, language and privacy. With no options, show them
    .channel = Where the daily post goes
    .hour = The hour of the daily post, from 0 to 23
    .timezone = The time zone of that hour (UTC if left out)
    .private = Whether games are private unless a player says otherwise
    .language = The language of messages for everyone
    .off = Stop the daily post
option-seed = Any text up to { $most } characters, or a share code. The same seed gives the same game
option-private = Show the board to you alone

## Around a board

embeds-off = No board? Turn on Settings › Chat › Embeds.
footer-seed = Seed: { $seed }
footer-daily = Daily: { $day }
footer-code = Code: { $code }
footer-duel = Duel: no hints, no undo
note-late = Too late to count: no streak or standing.
note-assisted = Assisted
note-practice = Practice: your first ending stands.
note-not-first = Not your first try, so it is not ranked.
note-switched = 🔀 Another code now, with its own ranking.
verb-rules = Rules
verb-quit = Give up
verb-code = Code
verb-share = Share
verb-new = New seed
verb-same = Same seed
verb-replay = Replay
verb-rankings = Leaderboard
take = Play this seed
play = Play
play-daily = Play today's daily
previous = Previous
next = Next
the-end = 🏳️ The end
given-up = This game was given up.
gave-up = Gave up
no-move = 🚫 No move made
not-yours = This is { $name }'s game, so your press changed nothing.
quit-solo = Give up this game of { $title }? It cannot be resumed.
quit-daily = Give up this game of { $title }? There is no second try at a daily.
quit-duel = Give up this game of { $title }? You lose the duel, unless your opponent gives up too.
quit-yes = Yes, give up
quit-no = Keep playing

## Cards and replays

daily-of = daily { $day }
listed-daily = { daily-of }
listed-duel = duel
listed-party = party
back-at-it = back at it
assisted = assisted
late = finished late
not-first = not a first attempt
you = { $name } (you)
results = Results
refresh = Refresh
first-attempts = **First attempts here** · { $extent }
extent = { $players } { $players ->
        [one] player
       *[other] players
    }
extent-paged = { extent } · page { $page } of { $pages }
card-nobody = Nobody yet. Play this seed to be the first.
card-nameless = Its sharer's game is no longer stored. The code still works.
card-footer = Can you do better? The code works with /play wherever Soulseed is.
card-footer-daily = Can you do better? Everyone has one try today, also with /daily.
share-unfinished = Finish the game, then share it.
share-forced = This server shows my answers to you alone, so I cannot post your card. Copy the code and post it yourself:
share-closed = This thread is archived or locked, so I cannot post your card. Copy the code and post it elsewhere:
replay-of = Replay of { $name }'s game · move { $step } of { $steps }
replay-start = Start
replay-back = Back
replay-next = Next
replay-end = End
replay-gone = That game is no longer stored, so it has no replay. Its code still works.
replay-unfinished = That game is not finished yet.
game-number = Game number: { $number }

## Lists of games

list-unfinished = Your unfinished games, newest first:
    .none = You have no unfinished game. `/help` starts one.
list-finished = Your finished games, newest first. Pick one to review, replay or share it:
    .none = You have no finished game yet. `/help` starts one.
finished-games = Finished games
unfinished-games = Unfinished games
pick-game = Pick a game
enter = Play a seed or code
    .seed = A seed or a share code
    .game = The game (a code names its own)

## Standings

period-today = Today
period-yesterday = Yesterday
period-week = This week
period-month = This month
period-all = All time
period-total = { $points } { $points ->
        [one] point
       *[other] points
    } · { $dailies } { $dailies ->
        [one] daily
       *[other] dailies
    }
standings-title = 🏆 Dailies
standings-for = For { $name }
standings-next = Next dailies { $time }
standings-day = The daily of { DAY($day) }, UTC.
standings-points = A daily at par earns 100 points. Weeks start on Monday, UTC.
standings-own = Your own results. Ask in a server for its standings.
standings-no-result = No result yet. Play one with `/daily`.
standings-nobody = Nobody yet. Be the first: `/daily`
standings-no-place = You have no place here yet: `/daily`

## Stats

games = { $games } { $games ->
        [one] game
       *[other] games
    }
stats-title = 📈 Your stats
stats-none = No finished game yet. Start one with `/{ $game }`.
stats-totals = Games: **{ $games }** · { $measure }: **{ $wins }** ({ $share })
stats-streak = Daily streak: **{ $days } { $days ->
        [one] day
       *[other] days
    }** (longest { $longest })
stats-no-streak = Daily streak: none yet. `/daily` starts one.
stats-bests = Personal bests, from first unassisted tries
stats-trend = { $measure }, last { games }
stats-average = **{ $points }** of 100 on average; the latest is on the right
stats-duels = ⚔️ Duels
stats-rival = { $name }: { $won } won, { $lost } lost, { $drawn } drawn
stats-footer = Press a game for all its bests and a chart.

## Help

help-intro = Turn-based games, played with buttons. A board never times out, and the same seed gives everyone the same game.
help-friends = 🏆 With friends
    .text =
        `/daily` One game a day for everyone, one try
        `/leaderboard` This server's dailies
        `/play` A friend's share code
        `/duel` The same game as a friend, head to head
        `/party` One board, moved by the channel's votes
        `/setup` A daily post for this server
help-yours = 📁 Yours
    .text =
        `/resume` Go on with a game, or share or replay a finished one
        `/stats` Bests, streaks and form
        `/settings` Your language, and tiles or Unicode
        `/mydata` Export or delete what is stored
help-footer = Press a game for its rules. Soulseed is an unofficial fan work.
help-commands = Commands
help-sharing = Seeds, sharing, privacy
help-share-one = Share or replay a game
help-seeds = 🌱 Seeds and codes
    .text = A seed is any few words: `/bargain seed:salt moth 7`. A code holds the game, its options and its seed. Press Code under a board to copy it.
help-cards = 📣 Sharing and replays
    .text = Share posts a finished game as a card, with no spoilers. Friends play the same seed from it, compare results and step through your Replay.
help-private = 🔒 Private games
    .text = Add `private:true`, or press a 🔒 below. Only you see the board, and it stays out of everyone's results unless you share it.
help-fair = ⚖️ What counts
    .text = Your first try at a code, up to its first ending. A hint, the tutor, undo, or a look at a solution, replay or export marks it as assisted.

## Your data

data-title = 📁 Your data
data-held =
    This bot holds **{ games }** of yours.

    Once you play, it stores your Discord id, display name and nicknames, each game with its seed, moves, times and server, your stats and standings, your duels and votes, your settings, and your drill notes. It reads no messages.
data-notice = Privacy notice
    .text = Here is this bot's privacy notice.
data-export = Export
data-exported = Here is all that is stored about you. It shows how each game was laid out, so playing on in one of them, or playing it again, counts as assisted.
data-delete = Delete…
data-ask =
    Delete your **{ games }**, with your stats, standings, duels, parties and drill notes, in every server? This cannot be undone.
    Messages already posted stay in their channels. A hashed mark keeps today's dailies from being tried twice.
data-yes = Yes, delete everything
data-no = Keep my data
data-deleted = Your data is deleted. You are welcome back any time.
exports-limit = You can export { $most } times an hour. Try again in { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.

## Refusals

no-such-game = This bot does not have that game. `/help` lists the ones it has.
unknown-command = I do not have that command. `/help` lists the ones I have.
unknown-control = I do not know that button: it is damaged, or from another version of the bot. Nothing was changed. `/resume` reposts a game you have going.
game-gone = That game is no longer stored: it was replaced, or its player deleted their data. `/help` shows how to start a new one.
page-gone = The game has moved on, so that page is no longer there.
option-range = `{ $name }` must be a whole number from { $min } to { $max }.
option-choices = `{ $name }` must be one of: { $choices }.
seed-long = A seed can have up to { $most } characters. That has { $length }, and holds no share code.
paste-long = That is over { $most } characters. Paste just the seed or the code.
codes-several = That holds more than one share code. Paste just one.
code-none = I found no share code in that, or it is mistyped. A code stands under every board, and starts like `ISH1-`. For a plain seed, use the game's own command.
code-mistyped = That looks like a share code, but part of it is mistyped or missing. Copy it again, whole.
code-newer = That code is from a newer edition than this bot has. Ask its host to update Soulseed.
code-clash = That share code carries its own options, and `{ $name }` differs. Leave it out.
starts-limit = You can start { $most } games a minute. Try again in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }, or `/resume` one.
no-help = This game is played without hints, tutor or undo.
no-switch = This game cannot be swapped for another.
daily-spent = You had your try at today's daily before you deleted your data.
daily-seed = That seed is the daily for { $day }, and opens for practice once that day is over (UTC). `/daily game:{ $game }` plays today's.
daily-going = You are still playing that daily. `/resume` brings it back.
spoiler-going = No spoilers: this replay opens once your own attempt at that daily has ended. `/resume` brings it back.
spoiler-ahead = No spoilers: this replay opens once your own attempt at that daily has ended. `/daily game:{ $game }` starts it.
tool-closed = `/{ $tool }` is closed while you have a daily or a duel under way. `/resume` brings that back.
busy = Sorry, a lot of boards are being worked out just now. Try again shortly.
busy-with-yours = I am still working on your earlier requests. Try again in a moment.
restarting = The bot is restarting, so nothing was changed. Try again in a minute.

## Faults

unreadable = Sorry, that stored game cannot be read. Your other games are not affected.
discard = Put it away
discarded = That game is put away.
database-busy = The database is busy, so nothing was changed. Please try again in a moment.
disk-full = The bot's disk is full, so nothing was changed. Please tell its host; your games are safe.
went-wrong = Something went wrong, so that was rolled back and nothing was changed. Please try again.
answer-refused = Discord would not show my answer here. This server's AutoMod may object to a seed or a name. Nothing is lost: try `/resume` in a DM with me, or another seed.

## Settings

language-name = English
language-auto = As in Discord
boards-tiles = Tiles
boards-unicode = Unicode emoji
settings =
    Language: **{ $language }**
    Boards: **{ $boards }**
    A board changes at its next press.
setup-title = ⚙️ This server
setup-off = The daily post is off. `/setup channel: hour:` turns it on.
setup-on = The daily post goes to { $channel } at { $time }, { $zone }.
setup-now = Today's is on its way.
setup-later = Today's is still to come.
setup-made = Today's has been made.
setup-stopped-channel = ⚠️ The daily post has stopped, because its channel was deleted.
setup-stopped-access = ⚠️ The daily post has stopped, because I could no longer see { $channel } or was removed from the server.
setup-stopped-permissions = ⚠️ The daily post has stopped, because I lost the permission to send messages or embed links in { $channel }.
setup-restart = Put that right, and run `/setup channel:` again.
setup-advised = Please also give me { $permissions } there. Without it, a crash at the wrong moment could double a post.
setup-rest =
    Games in the post: { $games }
    New games: { $private ->
        [true] private unless a player says otherwise
       *[false] public unless a player says otherwise
    }
    Language: { $language }
setup-where = Run `/setup` in a server that has invited the bot.
setup-who = Only a member with Manage Server can use `/setup`.
setup-clash = `off` stops the post, and `channel` or `hour` starts it. Give one or the other.
setup-zone = I do not know that time zone. Pick one from the list, such as `Asia/Seoul`, or give an offset such as `UTC+9`.
setup-no-game = The post needs at least one game. `off:true` stops it.
setup-missing =
    I cannot post in { $channel }: I lack { $permissions } there. Nothing was changed.
    Allow that under Edit Channel › Permissions. If I was invited without permissions, this link grants them and keeps all games: { $link }
permission-viewchannel = View Channel
permission-sendmessages = Send Messages
permission-embedlinks = Embed Links
permission-readmessagehistory = Read Message History

## The daily post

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

## Duels

together-alone = That needs company. Use it in a server, or in a chat with friends.
together-hidden = This server shows my answers to you alone, so nobody could join in.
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
duel-wait = Your game is in. Its result and review open once your opponent is done, or the duel closes.
duel-self = You cannot duel yourself. Name a friend, or leave `opponent` out for an open seat.
duel-bot = A bot cannot press Play. Name a person, or leave `opponent` out for an open seat.
duel-taken = Both seats are taken. `/duel` starts your own.
duel-not-yours = Only the two in this duel can do that.
duel-begun = Both have begun, so it is too late to call it off. You can give up on your board.
duel-rematched = The rematch has been posted already.
duel-sealed = That game is part of a duel, and stays closed until both players are done.
duel-gone = That duel is no longer stored: one of its players deleted their data.

## Parties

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
