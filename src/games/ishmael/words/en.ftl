game-title = Ishmael
game-name = Ishmael
game-pitch = Match suits to land Kōzan as Jeong Office Ishmael, with a coach that knows the best move
game-wins = Flawless battles
game-points = Accuracy

## Names

suit-red = Red
suit-yellow = Yellow
suit-blue = Blue
card-name = { $card } { $suit }
move-first = First
move-second = Second
move-defend = Defend
move-ego = EGO
move-rethink = Rethink
move-anyway = Play anyway
slot-label = { $slot }: { $card }
slot-name = { $slot } ({ $card })

## Stored in rows, so these keep their ids and arguments for good

hits = { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
percentage = { $points }%
amount = { NUMBER($cost, minimumFractionDigits: 2) }
amount-tiny = under 0.01
budget = { $ego } EGO
budget-unlimited = unlimited EGO
progress = turn { $turn } of { $turns }, { hits }
summary = { hits }, mistakes cost { $cost }, { $points }% accuracy
summary-clean = { hits }, no mistakes, { $points }% accuracy
best-hits = Hits with { $budget }
best-accuracy = Accuracy with { $budget }

## Options and refusals

option-turns = How long the battle lasts ({ $turns } turns if left out)
    .set = turns { $value }
option-ego = Uses of EGO for the battle (unlimited if left out; { $ego } is a good test)
    .set = ego { $value }
option-coach = When the coach speaks (after every move if left out)
coaching-verdict = A verdict after every move
coaching-end = Only at the end
coaching-tutor = Tutor: stop me before a costly move
refused-over = This battle is over.
refused-tutor = The tutor is waiting: choose Rethink or Play anyway.
refused-ego = You have no EGO left.
refused-move = That is not one of your actions.

## The board

turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
board-title = Ishmael · turn { $turn } of { $turns }
score = **{ hits }** · par { $par } · { $ego ->
        [unlimited] unlimited EGO
       *[other] { $ego } EGO left
    }
goal = Match the suit to build Potency. Reach { $full }, or end the Count on { $enough } or more, and 💥 **Kōzan** flips that many coins for hits.
free-ego = Unlimited EGO is best used every turn. A budget makes it a real choice.
assisted = Assisted: hints
assisted-tutor = Assisted: tutor
budget-new = New battle with { $ego } EGO
budget-switch = Switch to a budget of { $ego } EGO
tutor-wait = ✋ **Wait: { $move } would cost { $cost } hits.** There is a better action.
hint = Hint
table-suit = Suit: { $suit }
potency = **Potency { $potency }** of { $full }
count = **Count { $count }** · { $count ->
        [1] last turn of the cycle
       *[other] turns left in the cycle
    }
count-cut = **Count { $count }** · the battle ends in { turns }
streak-on = 🔥 **Streak** · a match now gives +1 more
streak-off = No streak
deck = Deck: { $cards }
deck-empty = Deck: empty, a fresh six is next
held = (held)
gain-match = match +{ $amount }
gain-ego = EGO +{ $amount }
gain-s3 = S3 +{ $amount }
gain-streak = streak +{ $amount }
gain-coin = coin +{ $amount }
payoff-potency = { $gain } Potency
payoff-kozan = { $gain } 💥 **Kōzan ×{ $most }**
payoff-coin = { $gain } 💥 **Kōzan { $least ->
        [0] on heads
       *[other] ×{ $least } or ×{ $most }
    }**
cause-defend = coin flip, new suit
cause-ego = always matches
cause-miss = no match
will-discard = discards { $card }
will-hold = holds { $card }
resources = { turns } left · { $budget }
position =
    { $suit } suit · offer { $offer }
    Potency { $potency } · Count { $count } · { $streak ->
        [true] streak
       *[false] no streak
    }
    -# Deck { $deck } · { $resources }

## The last turn

outcome-heads = heads
outcome-tails = tails
outcome-matched = matched
outcome-mismatched = mismatched
coin-heads = H
coin-tails = T
recap-move = **Turn { $turn }** · { $move } · { $outcome }
recap-bright = Potency { $from } → { $potency } (+{ $gain }) · Count { $count }
recap-capped = { $gains } (capped at { $full })
recap-used = { $card } used
recap-discarded = { $card } discarded
recap-off-colour = { $card } discarded (off colour)
recap-stays = { $card } stays First
recap-shifts = { $card } shifts to First
recap-reshuffled = deck reshuffled
recap-fizzle = 💨 No Kōzan: the cycle ended below { $enough }
recap-kozan = 💥 **Kōzan!** { $faces } → **{ hits }**
recap-new-suit = { $again ->
        [true] New suit: { $suit } again
       *[false] New suit: { $suit }
    }
recap-new-cycle = { $again ->
        [true] New cycle, new suit: { $suit } again
       *[false] New cycle, new suit: { $suit }
    }
recap-best = Best was { $reason }
verdict-equal = Every action was worth the same.
verdict-best = **Best move.**
verdict-joint = **Joint best move.**
verdict-cost = **That cost { $cost } hits** on average.

## The coach

hint-title = Hint for turn { $turn }
you-chose = You chose { $move }.
ranking-best = **{ $move }** { $hits } hits · best
ranking-worse = **{ $move }** { $hits } hits · costs { $cost }
ranking-odds = Kōzan { $kozan } · full Kōzan { $full }
ranking-odds-ego = Kōzan { $kozan } · full Kōzan { $full } · uses { $spent } EGO
ranking-note = Hits are expected in the rest of the battle, Kōzan and EGO in this cycle, with best play.
kozan-full = a full Kōzan
kozan-of = a Kōzan of { $coins } coins
why-hand = { $held ->
        [none] clears both cards
       *[other] holds { $held }
    }
why-streak = { $streak ->
        [true] keeps the streak
       *[false] starts a streak
    }
why-odds = { $odds ->
        [100] a sure match next turn
       *[other] a matching card next turn { $odds }% of the time
    }
why-nothing = No Kōzan can be reached before the battle ends, so any action will do.
why-equal = Every action is worth the same here.
why-coin-adds = { $move }: { $kozan } is safe, and heads adds one more coin.
why-coin-fires = { $move }: heads, a 1 in 2 chance, lifts Potency to { $potency } and fires { $kozan }.
why-safe = { $move }: { $kozan } is safe, and this { why-hand } for the next cycle.
why-fires = { $move }: +{ $gain } makes Potency { $potency } and fires { $kozan } now.
why-fires-free = { $move }: +{ $gain } makes Potency { $potency } and fires { $kozan } now without spending EGO.
why-let-go = { $move }: rescuing this cycle would cost more later than it scores now, and this { why-hand } for the next.
why-lost = { $move }: nothing reaches { $enough } Potency in this cycle, and this { why-hand } for the next.
why-ego-free = { $move }: it is free in this battle, gives +{ $gain } and { why-streak }.
why-ego-spare = { $move }: you have a use for every turn that is left, and it gives +{ $gain } and { why-streak }.
why-ego-only = { $move }: neither card matches { $suit }, but EGO gives +{ $gain } and { why-streak }.
why-ego-holds = { $move }: it gives +{ $gain } and { why-streak }, and { why-hand } with { why-odds }.
why-ego = { $move }: it gives +{ $gain } and { why-streak }.
why-match = { $move }: it matches { $suit } for +{ $gain } and { why-streak }.
why-match-holds = { $move }: it matches { $suit } for +{ $gain } and { why-streak }, and { why-hand } for a sure match next turn.
why-match-odds = { $move }: it matches { $suit } for +{ $gain } and { why-streak }, with { why-odds }.
why-match-ego = { $move }: it matches { $suit } for +{ $gain } and { why-streak }, so EGO could take Potency to { $potency } next turn.
why-dead-suit = { $move }: no { $suit } card is on offer or left in the deck, and a new suit gives { why-odds }.
why-new-suit = { $move }: a new suit gives { why-odds }, against { $otherwise }% after { $rival }.
why-coin = { $move }: it has a 1 in 2 chance of +1, and a new suit gives { why-odds }.
why-coin-saves = { $move }: it has a 1 in 2 chance of +1, a new suit gives { why-odds }, and EGO is worth more later.
why-s3 = { $move }: S3 gives +1 even off suit, where Defend has only a coin.
why-s3-keeps = { $move }: S3 gives +1 even off suit and keeps the { $suit } suit, with { why-odds }.
why-wait = { $move }: it gains nothing now, but it { why-hand }.
why-wait-keeps = { $move }: it gains nothing now, but it { why-hand } and keeps the { $suit } suit, with { why-odds }.

## The review

review-title = Ishmael · { hits } in { turns }
review-sum = = par { $par } − mistakes { $lost } { $sign } luck { $luck }
accuracy-none = No choice made a difference in this battle.
accuracy-flawless = **Accuracy { $share }** · 🏆 flawless
accuracy = **Accuracy { $share }** · { $right } of { $mattered } real { $mattered ->
        [one] choice
       *[other] choices
    }
mark-equal = equal
mark-best = best
mark-slip = slip
mark-blunder = blunder
mistakes = { $count ->
        [one] Costliest mistake
       *[other] Costliest mistakes
    }
mistake = **Turn { $turn }: { $move } cost { $cost } hits**
retry-button = Try turn { $turn } again
retry-title = Turn { $turn } again
retry-question = You chose { $move }. What is better?

## Help

help-title = Ishmael: how to play
help =
    Land as many 💥 **Kōzan** hits as you can. A cycle lasts { $count } turns (the **Count**), or until **Potency** is { $full }. If it ends on { $enough } or more, Kōzan flips a coin for each Potency, and { $chance } hit. Then a new cycle starts, with a new suit.

    { "**" }First** or **Second**: +1 if the card matches the suit (a green button). S3 adds +1 in any suit. The other card is discarded, unless it is the same colour.
    🛡️ **Defend**: +1 on a coin flip, and a new suit, perhaps the same.
    🔮 **EGO**: always a match, for +{ $ego }.
    -# Both discard the First card and hold the Second.
    🔥 **Streak**: +1 for a match straight after a match in the same cycle.
    { "**" }Deck**: { $deck }
    -# Red, Yellow and Blue. Reshuffled when it runs out.

    { "**" }Par** is the average score of perfect play.
    ✅ best move · 🔘 all were equal
    ⚠️ lost under { $blunder } hits · ❌ lost more
    💡 **Hint** ranks your actions. `/drill` deals single positions, and `/coach` answers any.
    -# The advice is exact for these simplified rules, not for Limbus Company itself.
thumb-title = Rules of thumb
thumb-intro = With a budget of EGO, follow the first rule that applies.
thumb-outro = They come close to par in a standard battle, and `/drill` teaches the exceptions. With unlimited EGO, just use it every turn.
thumb-use-up = At Count 1, spend EGO if you have a use for every { $full } turns left.
thumb-top-up = With Potency { $enough } or more, Kōzan is safe: top it up with a match, or else S3.
thumb-top-coin = With Potency { $enough } or more and no such card, Defend for the coin and keep your EGO.
thumb-match = Play a card that matches the suit.
thumb-ego = Spend EGO at Count 2, or at Count 1 with some Potency, but not at Count 3.
thumb-s3 = Play S3, which gives +1 in any suit.
thumb-defend = Otherwise, Defend.

## /drill

drill-description = Practise tricky Ishmael positions, your own past mistakes among them
drill-title = Drill · { $streak } in a row
drill-title-best = Drill · { $streak } in a row (best { $longest })
drill-revisit = 🔁 You missed this one before.
drill-question = **Which action is best?**
drill-next = Next position
drill-stale = That was an earlier position, so it did not count.
drill-topic = { $due ->
        [0] Topic: { $theme }
       *[other] Topic: { $theme } · { $due } to revisit
    }
theme-defend = when to Defend
theme-ego = when to spend EGO
theme-s3 = S3 off suit
theme-streak = keeping a streak
theme-cards = which card to play

## /coach

ask-description = Ask for the best action in any Ishmael position
ask-title = Coach
ask-suit = The suit now
ask-card-first = The first card on offer
ask-card-second = The second card on offer
ask-potency = Bright Potency now
ask-count = Bright Count: turns left in this cycle ({ $full } as it starts)
ask-streak = Did the previous turn of this cycle match?
ask-ego = Uses of EGO left ({ $ego } if left out)
ask-turns = Turns left, counting this one (a { $turns }-turn battle's first cycle if left out)
ask-deck = Undrawn cards: counts of S1, S2 and S3 (2 2 1), a list (S1 S1 S3), or empty
ask-bad-deck = That deck could not be read. Give how many S1, S2 and S3 are undrawn (`2 2 1`), the cards themselves (`S1 S1 S3`), or `empty`.
ask-impossible = That position cannot happen. { $fault }
assumed = Assumed: { $list }.
assumed-streak = a streak (this Potency needs one)
assumed-no-streak = no streak
assumed-ego = { $budget } left
assumed-turns = { turns } left
assumed-deck = a deck just shuffled and dealt from
fault-opening-potency = Count { $count } is the first turn of a cycle, so Potency must be 0.
fault-opening-streak = Count { $count } is the first turn of a cycle, so there is no streak.
fault-full = Potency { $potency } would already have ended the cycle.
fault-empty-streak = A streak follows a match, so Potency must be at least 1.
fault-early = Count { $count } is one turn into a cycle, so Potency can be at most { $most }.
fault-needs-streak = Potency { $potency } at Count { $count } needs a match last turn, so there must be a streak.
fault-deck-size = The second card on offer came from this deck, so at most { $most } cards are undrawn.
fault-copies = A deck has only { $all } { $skill }, so { $left } cannot be left in it.
fault-copies-offered = A deck has only { $all } { $skill }, but this has { $offered } on offer and { $left } undrawn.
