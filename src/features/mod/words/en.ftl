command-mod = Strike a result, bar a member or start a season. Needs Manage Messages or Manage Server
    .member = Go straight to this member
mod-title = 🛡️ Moderation
mod-intro = Pick a member to strike one of their results or to bar them. Both can be undone. This server is in season { $season }.
mod-list = What moderators have done, newest first
    .none = Nothing yet.
mod-did-strike = { $moderator } struck a result of { $member }: { $subject }.
mod-did-restore = { $moderator } restored a result of { $member }: { $subject }.
mod-did-bar = { $moderator } barred { $member }.
mod-did-unbar = { $moderator } lifted the bar on { $member }.
mod-did-season = { $moderator } started season { $subject }.
mod-pick = Pick a member
mod-pick-barred = Pick a barred member
mod-member-id = The member with the id { $id }
mod-season = Start a new season…
    .ask = End season { $season } and start season { $next }? The all-time table begins again from nothing. The old one can still be read in `/leaderboard`, and this week's and month's go on. This cannot be undone.
    .yes = Yes, start a new season
    .no = Keep this season
mod-takes-part = { $member } may take part. A bar would keep them out of this server's standings, cups, duels and votes, make their games here private, and stop them sharing.
mod-is-barred = ⛔ { $member } is barred from this server's standings, cups, duels and votes. Their games here are private, and they can share nothing.
mod-results = They have { $results } { $results ->
        [one] result
       *[other] results
    } here, with { $struck } struck from the standings.
mod-scope = Neither a strike nor a bar touches their own games and stats, or any other server.
mod-strike = Strike a result from the standings
mod-restore = Restore a struck result
mod-struck = Struck from the standings: { $result }.
mod-restored = Back in the standings: { $result }.
mod-bar = Bar this member
mod-unbar = Lift the bar
mod-back = Back to the list
