option-seed = Any text up to { $most } characters, or a share code. The same seed gives the same game
option-private = Show the board to you alone

seed-shown = Seed: { $seed }
code-shown = Code: { $code }
note-late-daily = This daily is past its day, so it counts for no streak or standing.
note-assisted = You have had help with this game, so its result is marked as assisted.
note-practice = This is practice now: your first ending is the one that counts.
note-not-first = You have played this game before, so this try is not ranked.
note-switched = The options have changed, so this is another game, ranked apart from the one you opened.
button-rules = Rules
button-quit = Give up
button-code = Get share code
button-share = Share my result
button-new = New game, new seed
button-same = New game, same seed
button-replay = Watch the replay
button-take = Play this seed
play = Play
play-here = Start a game here
play-daily = Play today's daily
previous = Previous
next = Next
given-up = This game was given up.
gave-up = Gave up
no-move = 🚫 **No move was made.** { $reason }
not-yours = This is { $name }'s game, so your press changed nothing.

daily-of = Daily of { DAY($day) }
assisted = assisted
you = { $name } (you)
refresh = Refresh
extent = { $players } { $players ->
        [one] player
       *[other] players
    }
extent-paged = { extent } · page { $page } of { $pages }

finished-games = Finished games

period-total = { $points } { $points ->
        [one] point
       *[other] points
    } from { $dailies } { $dailies ->
        [one] daily
       *[other] dailies
    }

games = { $games } { $games ->
        [one] game
       *[other] games
    }

no-such-game = This bot does not have that game. `/help` lists the ones it has.
unknown-command = I do not have that command. `/help` lists the ones I have.
unknown-button = I do not know that button: it is damaged, or from another version of the bot. Nothing was changed. `/resume` reposts a game you have going.
game-gone = That game is no longer stored: it was replaced, or its player deleted their data. `/help` shows how to start a new one.
option-range = `{ $name }` must be a whole number from { $min } to { $max }.
option-choices = `{ $name }` must be one of: { $choices }.
seed-long = A seed can have up to { $most } characters. That has { $length }, and holds no share code.
paste-long = That is over { $most } characters. Paste just the seed or the code.
codes-several = That holds more than one share code. Paste just one.
code-mistyped = That looks like a share code, but part of it is mistyped or missing. Copy it again, whole.
code-newer = That code is from a newer edition than this bot has. Ask its host to update Soulseed.
code-clash = That share code carries its own options, and `{ $name }` differs. Leave it out.
starts-limit = You can start { $most } games a minute. Try again in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }, or `/resume` one.
no-help = This game is played without hints, tutor or undo.
daily-seed = That seed is the daily of { DAY($day) }. It opens for practice once that date is over in every time zone. `/daily game:{ $game }` plays today's.
spoiler-going = No spoilers: this replay opens once your own attempt at that daily has ended. `/resume` brings it back.
spoiler-ahead = No spoilers: this replay opens once your own try at that daily has ended, or its date is over in every time zone. `/daily game:{ $game }` plays today's.
busy = Sorry, a lot of boards are being worked out just now. Try again shortly.
busy-with-yours = I am still working on your earlier requests. Try again in a moment.
restarting = The bot is restarting, so nothing was changed. Try again in a minute.

unreadable = Sorry, that stored game cannot be read. Your other games are not affected.
discard = Put it away
database-busy = The database is busy, so nothing was changed. Please try again in a moment.
disk-full = The bot's disk is full, so nothing was changed. Please tell its host; your games are safe.
went-wrong = Something went wrong, so that was rolled back and nothing was changed. Please try again.
reply-refused = Discord would not show my answer here. This server's AutoMod may object to a seed or a name. Nothing is lost: try `/resume` in a DM with me, or another seed.

language-name = English
language-auto = As in Discord
posting-channel = Its channel has been deleted. Choose another.
posting-missing = I lack { $permissions } in { $channel }. Allow that under Edit Channel › Permissions.
posting-permissions = Discord did not let me post in { $channel }. Check my permissions there.
posting-embeds = Discord dropped its text, as it does when I lack **Embed Links** in { $channel }.
posting-thread = The thread { $channel } is locked. Unlock it, or choose another channel.
posting-automod = AutoMod blocked it in { $channel }, even without any names. Check its rules.
posting-refused = Discord refused the message in { $channel }.
posting-doubtful = I was cut off while posting, and could not check whether it had arrived, so I did not risk posting twice. **Read Message History** in { $channel } lets me check.
permission-viewchannel = View Channel
permission-sendmessages = Send Messages
permission-embedlinks = Embed Links
permission-readmessagehistory = Read Message History

needs-company = That needs company. Use it in a server, or in a chat with friends.
needs-public-replies = This server shows my answers to you alone, so nobody could join in.
handed-in-duel = Your game is in. Its result and review open once your opponent is done, or the duel closes.
sealed-duel = That game is part of a duel, and stays closed until both players are done.

button-again = Play again
button-sealed = Check for the result
seed-hidden = A typed seed, which this server hides
former-player = a former player
former-member = a former member
barred = A moderator has barred you from this server's standings, cups, duels, votes and sharing. You can still play here in private.
board-taken-down = This board is no longer public. Its player can go on in private with `/resume`.
needs-server = Use that in a server that has invited the bot.
needs-permission = Only a member with { $permissions } can do that.
sealed-daily = A daily's seed and code open once its date is over in every time zone. Until then, `/daily` plays today's.
sealed-cup = That game is a round of a cup, and stays sealed until the cup closes.
sealed-seed = That seed belongs to a contest that is still open. It can be played once that has closed.
handed-in-cup = Your round is in. Its result and review open when the cup closes.
permission-manageguild = Manage Server
permission-manageevents = Manage Events
permission-managemessages = Manage Messages
permission-sendmessagesinthreads = Send Messages in Threads
permission-attachfiles = Attach Files
result-unreadable = This result cannot be read
tied-too = { $more } more { $more ->
        [one] player ties
       *[other] players tie
    } for this medal.
note-late-cup = Its cup is over, so this round earns no points.
option-of-another-game = `{ $name }` is an option of { $owner }, and you chose { $game }. Leave it out, or choose that game.
