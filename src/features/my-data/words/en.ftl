command-mydata = Export or delete all that this bot stores about you
data-title = 📁 Your data
data-held =
    This bot holds **{ games }** of yours.

    Once you play, it stores your Discord id, display name and nicknames, each game with its seed, moves, times and server, your stats and standings, your duels, cups and votes, your settings, and your progress in lessons and levels. It reads no messages.
data-notice = Privacy notice
    .text = Here is this bot's privacy notice.
data-export = Export
data-exported = Here is all that is stored about you, less the seeds and results of contests that are still open. It shows how each game was laid out, so playing on in one of them, or playing it again, counts as assisted.
data-delete = Delete…
data-ask =
    Delete your **{ games }**, with your stats, standings, votes and progress, in every server? This cannot be undone.
    Other players keep their duels, parties and cups, where you become “a former player”. A moderator's bar stays, and you get no second try at a daily or a cup that is still open.
data-yes = Yes, delete everything
data-no = Keep my data
data-deleted = Your data is deleted. You are welcome back any time.
exports-limit = You can export { $most } times an hour. Try again in { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
