setup-title = ⚙️ This server
setup-clash = `off` stops the post, and `channel` or `hour` starts it. Give one or the other.
setup-no-game = The post needs at least one game. To have none, stop the post.
setup-missing =
    I cannot post in { $channel }: I lack { $permissions } there. Nothing was changed.
    Allow that under Edit Channel › Permissions. If I was invited without permissions, this link grants them and keeps all games: { $link }
command-setup = See who plays here, and set up the daily post, time zone, language and privacy
    .channel = Where the daily post goes
    .hour = The hour of the daily post, from 0 to 23
    .timezone = The time zone of that hour, and of the midnight when dailies turn. A city, a country or UTC+9
    .private = Whether games are private unless a player says otherwise
    .language = The language of messages for everyone
    .role = A role for the daily post and cups to ping
    .hide-seeds = Whether to hide the seeds that members type
    .off = Stop the daily post
setup-off = The daily post is off. Given a channel, it goes out at { $time }, with { $games }.
setup-on = The daily post goes to { $channel } at { $time }, with { $games }.
setup-last = The last one went out on { $time }.
setup-last-link = [See that post]({ $link })
setup-last-none = None has gone out yet.
setup-failed = ⚠️ The post of { $time } did not go out. { $why }
setup-will-fail = ⚠️ The next post cannot go out. { $why }
setup-next = The next is due on { $time }, by your own clock.
setup-next-now = Today's is due now.
setup-role-none = The daily post and cups ping nobody.
setup-role = The daily post and cups ping { $role }.
setup-role-cannot = ⚠️ I cannot ping { $role }. Turn on **Allow anyone to @mention this role** in its settings, or give me the permission to mention all roles.
setup-role-deleted = ⚠️ The role that I was to ping has been deleted. Choose another.
setup-everyone = I never ping everyone. Choose a role that members can take if they want reminders. Nothing was changed.
setup-zone-is = The time zone is { $zone }. Dailies turn at midnight there.
setup-zone = I do not know that time zone. Try a large city, a country, an abbreviation such as `KST`, or an offset such as `UTC+5:30`. Nothing was changed.
setup-zone-title = Time zone
setup-zone-help = Dailies turn at midnight in this zone, and the daily post keeps its hour there. A city or a country follows summer time, and an offset does not.
setup-zone-label = City, country, abbreviation or offset
setup-zone-example = Seoul, Germany, PST or UTC+5:30
setup-zones-title = 🕒 Which time zone?
setup-zones-which = That name does not settle it. Pick the zone whose clock is yours. Nothing has been changed yet.
setup-zones-others = Your other options were not saved either, so give them again afterwards.
setup-pick-zone = Choose the time zone
setup-members-title = Language and privacy
setup-private = New games are private, unless a player says otherwise.
setup-public = New games are public, unless a player says otherwise.
setup-seeds-hidden = Seeds that members type are hidden, and codes do not spell them out.
setup-seeds-shown = Seeds that members type are shown.
setup-language = Language of messages for everyone: { $language }
setup-language-item = Language: { $language }
setup-post-title = 📅 The daily post
setup-open-post = Change post and ping
setup-open-zone = Change time zone
setup-open-members = Change language and privacy
setup-back = Back
setup-pick-channel = Choose the post's channel
setup-pick-hour = Change the hour
setup-pick-games = Add a game or leave one out
setup-pick-role = Choose a role to ping
setup-pick-language = Change the language
setup-add-game = Add { $game }
setup-drop-game = Leave out { $game }
setup-turn-on = Post in this channel
setup-turn-off = Stop the post
setup-no-role = Ping nobody
setup-make-private = Make games private
setup-make-public = Make games public
setup-hide-seeds = Hide typed seeds
setup-show-seeds = Show typed seeds
setup-activity = The last { $days } days
setup-activity-none = Nobody has started a game here in that time.
setup-activity-count = { $count } of { $game }
setup-activity-games = Members started { $total } { $total ->
        [one] game
       *[other] games
    }: { $games }.
setup-activity-modes = They were { $modes }.
setup-mode-casual = { $count } { $count ->
        [one] casual game
       *[other] casual games
    }
setup-mode-daily = { $count } { $count ->
        [one] daily
       *[other] dailies
    }
setup-mode-duel = { $count } { $count ->
        [one] side of a duel
       *[other] sides of duels
    }
setup-mode-party = { $count } { $count ->
        [one] party
       *[other] parties
    }
setup-mode-cup = { $count } { $count ->
        [one] cup round
       *[other] cup rounds
    }
setup-activity-returned = Of last week's { $players } { $players ->
        [one] player
       *[other] players
    }, { $returned } came back in the past 7 days.
setup-activity-players = Today has had { $today } { $today ->
        [one] player
       *[other] players
    }, and the busiest day had { $most }.
setup-activity-chart = The chart shows players a day. Today is 0, and −10 is ten days ago.
setup-channels = Keeping boards out of a channel
    .text = Discord does that itself. Open Server Settings › Integrations, choose this bot, and add the channel as one where its commands are not allowed.
setup-last-nameless = AutoMod blocked a name in it, so it went out without names.
