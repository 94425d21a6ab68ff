game-title = Ishmael
game-name = Ishmael
game-pitch = Match suits to land Kōzan as Jeong Office Ishmael, with a coach that knows the best move
game-in-post = Whether the daily post has Ishmael (yes unless turned off)
game-wins = Flawless battles
game-points = Accuracy
game-ranking = The better decisions win: whoever's mistakes cost less. Hits depend on luck, so they only break a tie, and only under the Simple rules.
game-scoring = A daily earns its accuracy in points: 100 if every decision was right.
won-by-decisions = Better decisions won: the winner's mistakes cost { $winner } hits on average, and the loser's { $loser }. Hits landed depend on luck, and did not count.
won-by-hits = Both played equally well, so the hits landed broke the tie.

## Names

suit-red = Red
    .name = Pine Crane
suit-yellow = Yellow
    .name = Susuki Grass
suit-blue = Blue
    .name = Blue Sakura
suit-name = { $suit } ({ $name })
suit-any = any
skill-s1 = Tsuru-giri
skill-s2 = Susuki Misdirection
skill-s3 = Sakura-sen
skill-defend = Shuffle Hands
skill-ego = EGO
card-name = { $card } { $name } ({ $suit })
rules-simple = Simple rules
    .short = Simple
    .help =
        🛡️ **Defend**: +1 on heads, and any new suit. 🔮 **EGO**: always a match, for +2. Both discard First and hold Second.
        Only Defend changes the suit within a cycle. A streak ends with its cycle.
rules-limbus = Limbus rules
    .short = Limbus
    .help =
        The next suit is the colour just used.
        🛡️ **Defend**: +1 on heads, discards both, changes the suit, and never ends a cycle. 🔮 **EGO**: Blue, +1, and +1 more on a match. It holds Second.
        A streak outlasts its cycle.
        -# Read from the game's text, and not checked against the running game.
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
option-rules = The simple rules (the default), or the identity as Limbus Company describes it
start-limbus = Limbus rules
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
board-title = Ishmael · turn { $turn } of { $turns } · { hits }
par = { $rules } par { $par }
goal = Match the suit to build Potency. Reach { $full }, or end the Count on { $enough } or more, and Kōzan flips that many coins for hits.
free-ego = Unlimited EGO is best used every turn. A budget makes it a real choice: pick one below.
budget-button = { $ego } EGO
tutor-wait = ✋ **Wait: { $move } would cost { $cost } hits.** There is a better action.
hint = Hint
why-button = Why?
table-suit = **Suit: { $suit }** · { $name }{ $streak ->
        [true] {" "}· 🔥 streak
       *[false] {""}
    }
bright = { $potencies } **Potency { $potency }** { $counts } **Count { $count }**
deck = Deck { $cards }
deck-empty = Deck empty
held = { $label } (held)
ego-spent = No EGO left
resources = { turns } left · { $budget } · { $rules }
position =
    { $suit } suit · offer { $offer }
    Potency { $potency } · Count { $count } · { $streak ->
        [true] streak
       *[false] no streak
    }
    -# { $deck }
    -# { $resources }

## The last turn

outcome-heads = heads
outcome-tails = tails
outcome-matched = matched
outcome-mismatched = mismatched
coin-heads = H
coin-tails = T
recap-move = **{ $move }** { $outcome }
recap-mistake = **{ $move }** { $outcome } · −{ $cost }
recap-bright = Potency { $from } → { $potency } (+{ $gain }) · Count { $count }
recap-used = { $card } used
recap-discarded = { $cards } discarded
recap-stays = { $card } stays First
recap-shifts = { $card } shifts to First
recap-reshuffled = new deck
recap-fizzle = 💨 No Kōzan
recap-kozan = 💥 { $faces } **{ hits }**
recap-suit = Next suit { $suit }
recap-new-suit = New suit { $suit }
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

## A reason: what the better move does, what decides, and what becomes of EGO

why = { $first } { $decider } { $ego }
why-does = Best: { $move }, { $effect }.
why-sets-up = Best: { $move }, { $effect }, then { $odds } to match.
why-gains = +{ $gain }
why-coin = +1 on heads
why-fires = a Kōzan of { $coins }
why-fires-more = a Kōzan of { $coins } or more
why-fires-on-heads = a Kōzan of { $coins } on heads
why-by-kozan = Kōzan comes { $best } of the time, not { $other }.
why-by-full = A full Kōzan comes { $best } of the time, not { $other }.
why-by-hits = This cycle earns { $best } hits, not { $other }.
why-by-thrift = This cycle takes { $best } EGO, not { $other }.
why-by-tempo = This cycle takes { $best } turns, not { $other }.
why-by-setup = It leaves { $best } hits for later, not { $other }.
why-ego-free = EGO is free.
why-ego-spends = Kept, the EGO is worth just { $worth }.
why-ego-saves = The saved EGO is worth { $worth }.
why-ego-wastes = EGO does less here.
why-nothing = No Kōzan can be reached before the battle ends, so any action will do.
why-equal = Every action is worth the same here.

## The review

review-title = Ishmael · { hits } in { turns }
review-sum =
    { "**" }{ hits }** = par − mistakes { $sign } luck
    -# { $par } − { $lost } { $sign } { $luck }
review-given-up = Given up after { turns }. Mistakes cost { $lost } hits.
accuracy-none = No choice made a difference in this battle.
accuracy-flawless = **Accuracy { $share }** · 🏆 flawless
accuracy = **Accuracy { $share }** · { $right } of { $mattered } real { $mattered ->
        [one] choice
       *[other] choices
    }
mistake = Turn { $turn }: { $move } cost { $cost }
mistakes-other = { $others } { $others ->
        [one] other
       *[other] others
    } cost { $cost }
retry-button = Try turn { $turn } again
retry-title = Turn { $turn } again
retry-question = You chose { $move }. What is better?
retry-menu = Try a turn again…

## Help

help-title = Ishmael: how to play
help =
    Land as many 💥 **Kōzan** hits as you can. A cycle lasts { $count } turns (the **Count**), or until **Potency** is { $full }. If it ends on { $enough } or more, Kōzan flips a coin for each Potency, and { $chance } hit. A new cycle has any suit.
    { "**" }A card** gives +1 if it matches the suit (a green button). S3 adds +1 in any suit. The other card is discarded, unless it is the same colour. 🔥 A match straight after a match adds +1.
    { $deck }
    -# On a board, each action shows its Potency, then → the next suit, or 💥 its Kōzan. Par is what perfect play averages. ✅ best · 🔘 all equal · ⚠️ lost under { $blunder } hits · ❌ lost more
thumb-title = Rules of thumb
thumb-intro = With a budget of EGO, follow the first rule that applies.
thumb-outro = Over { $turns } turns with { $ego } EGO they earn { $share } of par. `/drill` teaches the exceptions.
thumb-use-up = At Count 1, spend EGO if you have a use for every { $full } turns left.
thumb-top-up = With Potency { $enough } or more, Kōzan is safe: top it up with a match, or else S3.
thumb-top-coin = With Potency { $enough } or more and no such card, Defend for the coin and keep your EGO.
thumb-match = Play a card that matches the suit.
thumb-ego = Spend EGO at Count 2, or at Count 1 with some Potency, but not at Count 3.
thumb-s3 = Play S3, which gives +1 in any suit.
thumb-defend = Otherwise, Defend.
thumb-rescue = Spend EGO if it fires Kōzan and neither card does.
thumb-stall = At Count 1 or 0, with some Potency and no card that fires Kōzan, Defend: it never ends the cycle.
thumb-blue = Spend EGO when the suit is Blue.
thumb-fire = Play a card that fires Kōzan.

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
theme-match = setting up a match
theme-deck = counting the deck
drill-theme = One theme only (all, leaning to those you miss, if left out)
drill-button = Drill
report-title = Hits lost a decision · { $rules }, last { $battles } { $battles ->
        [one] battle
       *[other] battles
    }
report-theme = { $theme }: **{ $loss }**{ $trend ->
        [better] {" "}↓ improving
        [worse] {" "}↑ slipping
        [level] {" "}→ level
       *[none] {""}
    }
report-drill = Drill: { $theme } ({ $rules })
poll-title = Position of the day: which action is best?

## What may be typed into /coach. Commas part names that mean the same

typed-true = yes
    .others = y, on, streak
typed-false = no
    .others = n, off, none, no streak
typed-none = none, empty
typed-unlimited = unlimited, infinite, inf, any, free, ∞
typed-uses = { $ego } uses
typed-skill = skill

## /coach

ask-description = Ask for the best action in any Ishmael position
ask-title = Coach
ask-suit = The suit now
ask-card-first = The first card on offer
ask-card-second = The second card on offer
ask-potency = Bright Potency now
ask-count = Bright Count: turns left in this cycle ({ $full } as it starts)
ask-streak = Did the previous turn match? Yes or no
ask-ego = Uses of EGO left ({ $ego } if left out)
ask-turns = Turns left, counting this one (a { $turns }-turn battle's first cycle if left out)
ask-deck = Undrawn cards: counts of S1, S2 and S3 (2 2 1), a list (S1 S1 S3), or empty
ask-bad-deck = That deck could not be read. Give how many S1, S2 and S3 are undrawn (`2 2 1`), the cards themselves (`S1 S1 S3`), or `empty`.
ask-unread = `{ $name }` could not be read. It can be { $choices }.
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
fault-spent = Count 0 would already have ended the cycle.
fault-empty-streak = A streak follows a match, so Potency must be at least 1.
fault-early = Count { $count } is one turn into a cycle, so Potency can be at most { $most }.
fault-needs-streak = Potency { $potency } at Count { $count } needs a match last turn, so there must be a streak.
fault-deck-size = The second card on offer came from this deck, so at most { $most } cards are undrawn.
fault-copies = A deck has only { $all } { $skill }, so { $left } cannot be left in it.
fault-copies-offered = A deck has only { $all } { $skill }, but this has { $offered } on offer and { $left } undrawn.
