command-setup = Set up this server's daily post, language and privacy. With no options, show them
    .channel = Where the daily post goes
    .hour = The hour of the daily post, from 0 to 23
    .timezone = The time zone of that hour (UTC if left out)
    .private = Whether games are private unless a player says otherwise
    .language = The language of messages for everyone
    .off = Stop the daily post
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
setup-rest =
    Games in the post: { $games }
    New games: { $private ->
        [true] private unless a player says otherwise
       *[false] public unless a player says otherwise
    }
    Language: { $language }
setup-clash = `off` stops the post, and `channel` or `hour` starts it. Give one or the other.
setup-zone = I do not know that time zone. Pick one from the list, such as `Asia/Seoul`, or give an offset such as `UTC+9`.
setup-no-game = The post needs at least one game. `off:true` stops it.
setup-missing =
    I cannot post in { $channel }: I lack { $permissions } there. Nothing was changed.
    Allow that under Edit Channel › Permissions. If I was invited without permissions, this link grants them and keeps all games: { $link }
