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
skill-s1 = Tsuru-giri
skill-s2 = Susuki Misdirection
skill-s3 = Sakura-sen
skill-name = Skill { $number } “{ $name }”
card-name = { $colour } card: { $skill }
offer-name = { $first }, { $second }
rules-simple = Simple rules
    .help =
        🛡️ **Defend** adds 1 Potency half of the time, and the suit is drawn again.
        🔮 **EGO** always matches, and adds 2 Potency. A battle may limit its uses.
        Both discard First and keep Second. Within a cycle only Defend changes the suit, and a streak ends with its cycle.
rules-limbus = Limbus rules
    .help =
        🛡️ **Defend** adds 1 Potency half of the time, discards both cards and changes the suit. It never ends a cycle, even at Count 0.
        🔮 **EGO** is Blue. It adds 1 Potency, and 1 more if the suit is Blue. It discards First and keeps Second. A battle may limit its uses.
        After a card or EGO, the suit becomes the colour just played. A streak carries into the next cycle.
        -# These rules were read from Limbus Company's text, and not checked against the running game.
move-first = First
move-second = Second
move-defend = Defend
move-ego = EGO
move-rethink = Rethink
move-anyway = Play anyway
slot-label = { $slot } card: { $colour }
slot-name = { $slot } card ({ $colour })
past-card = the { $colour } card
    .twin = one of your two { $colour } cards
turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
hits-average = { $hits } hits
hits-under = under { $hits } hits
sentence-gap = { " " }
note-gap = { ", " }

## Stored in rows, so these keep their ids and arguments for good

hits = { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
percentage = { $points }%
amount = { NUMBER($cost, minimumFractionDigits: 2) } hits
amount-tiny = under 0.01 hits
budget = { $ego } EGO
budget-unlimited = unlimited EGO
progress = turn { $turn } of { $turns }, { hits }
summary = { hits }, mistakes cost { $cost }, { $points }% accuracy
summary-clean = { hits }, no mistakes, { $points }% accuracy
best-hits = Hits with { $budget }
best-accuracy = Accuracy with { $budget }

## Options and refusals

option-turns = How long the battle lasts ({ $turns } turns if left out)
    .set = { $value } { $value ->
        [one] turn
       *[other] turns
    }
option-ego = Uses of EGO for the battle ({ $ego } if left out)
    .set = { $value } EGO
option-unlimited = Use EGO as often as you like (no if left out)
option-rules = The identity as Limbus Company describes it (the default), or the simple rules
start-simple = Start a battle by the Simple rules
option-coach = When the coach speaks (after every move if left out)
coaching-verdict = A verdict after every move
coaching-end = Only at the end
coaching-tutor = Tutor: stop me before a costly move
coaching-tutor-costly = { coaching-tutor }
refused-over = This battle is over.
refused-tutor = The tutor is waiting: choose Rethink or Play anyway.
refused-ego = You have no EGO left.
refused-move = That is not one of your moves.
refused-code-budget = That code has its own limit on EGO. Leave `unlimited-ego` out to play it.
refused-both-budgets = `ego` limits EGO and `unlimited-ego` lifts the limit. Give only one of them.

## The board

board-title = Ishmael · turn { $turn } of { $turns } · { hits }
goal = Land as many hits as you can. Match the suit to build **Potency**. A cycle ends at { $full } Potency, or when its **Count** runs out. With { $enough } Potency or more, your finisher **Kōzan** then flips that many coins for hits.
goal-terms =
    .limbus = You have { turns } and { $budget }, by the { rules-limbus }, which follow the game Limbus Company.
    .simple = You have { turns } and { $budget }, by the { rules-simple }, a plainer take on the game Limbus Company.
goal-simple = The { rules-simple } are a plainer take on it.
goal-free-ego = Unlimited EGO is best used every turn. A limit makes it a real choice.
goal-newcomer = New here? Try the course.
switch-to = Switch to { $rules }, { $budget }
switch-menu = Switch to other rules or EGO limits…
tutor-wait = ✋ **Wait: { $move } would cost { $cost } on average.** There is a better move.
hint = Hint
why-button = Why? See the figures
    .last = Why? Last turn's figures
ego-left = EGO ({ $ego } left)

## A position, and what each move would do

resources = { turns } and { $budget } left, by the { $rules }.
table-suit = **Suit: { $suit }**
table-potency = **Potency { $potency } of { $full }**: end a cycle with { $enough } or more, and your finisher Kōzan lands hits
    .enough = **Potency { $potency } of { $full }**: enough for your finisher Kōzan to land hits when the cycle ends
table-count = **Count { $count }**: in { $count } turns the cycle ends and Potency resets
    .last = **Count { $count }**: this turn ends the cycle and resets Potency
    .attack = **Count { $count }**: a card or EGO ends the cycle and resets Potency, but Defend does not
    .cut = **Count { $count }**: the battle ends before it runs out, so only { $full } Potency can end this cycle
table-streak = 🔥 **Streak**: another match adds 1 extra Potency, which each move's figure includes
table-deck = Cards left in the deck: { $cards }
    .guess = Cards left in the deck, at a guess: { $cards }
deck-empty = none, so a new deck comes next
deck-copies = { $copies } { $colour }
table-move = **{ $label }**: { $effect }
    .noted = **{ $label }** ({ $notes }): { $effect }
table-same = **{ $label }** is a copy of the first card, so either button does the same
table-no-ego = **EGO** (special move): no uses left
note-match = matches the suit
note-ego = limited special move
    .unlimited = special move
note-any-suit = gains in any suit
note-held = kept from last turn
gain = { $gain ->
        [0] no Potency
       *[other] +{ $gain } Potency
    }
gain-coin = +1 Potency half of the time
effect-kozan = { $gain }, then Kōzan flips { $coins } coins for hits
    .either = { $gain }, then Kōzan flips { $fewer } or { $coins } coins for hits
    .maybe = { $gain }, and if so Kōzan flips { $coins } coins for hits
effect-ends = { $gain }, and the cycle ends with no hits
effect-suit = { $gain }, and the suit becomes { $suit }
effect-changes = { $gain }, with a new suit and two new cards
effect-redraws = { $gain }, and the suit is drawn again

## The last turn

recap-matched = Last turn you played { $move }, which matched the { $suit } suit.
recap-mismatched = Last turn you played { $move }, which did not match the { $suit } suit.
    .gains = Last turn you played { $move }, which did not match the { $suit } suit but gains in any.
recap-heads = Last turn you defended, and won the toss for Potency.
recap-tails = Last turn you defended, and lost the toss for Potency.
recap-bright = { $potency }, and the Count is down to { $count }.
recap-rose = Potency rose to { $potency } (+{ $gain })
recap-stayed = Potency stayed at { $potency }
recap-cards =
    .other-goes = That card is used up, and your { $other } card was discarded.
    .other-stays = That card is used up, and its copy is still your first card.
    .other-moves = That card is used up, and its copy moved up to first.
    .first-goes = Your first card ({ $first }) was discarded, and your second ({ $second }) moved up to first.
    .both-go = Both your cards ({ $first } and { $second }) were discarded.
recap-drew = { $cards ->
        [1] You drew a new second card.
       *[other] You drew two new cards.
    }
recap-reshuffled = The deck ran out and was reshuffled.
coin-heads = heads
coin-tails = tails
recap-kozan = 💥 Kōzan flipped { $faces }: **{ hits }**.
recap-no-kozan = 💨 The cycle ended under { $enough } Potency, so Kōzan did not fire.
recap-cut = The battle ended before the cycle did, so that Potency scored nothing.
recap-new-cycle = A new cycle begins, and its suit is { $suit }.
recap-new-suit = The new suit is { $suit }.

## The coach

verdict-equal = Every move was worth the same.
verdict-best = That was the best move.
verdict-close = 👌 That was nearly the best move: it cost { $cost }.
verdict-cost = That cost { $cost } on average: { $best } would have been best.
you-chose = You chose { $move }.
hint-title = Hint for turn { $turn }
advice-best = 💡 **The best move is { $best }.**
advice-twin = Your second card is a copy, and does the same.
advice-also = You would do about as well with { $moves }.
advice-equal = 💡 Any move will do: they are all worth about the same.
advice-hopeless = 💡 Any move will do: no Kōzan can be reached before the battle ends.
why-title = Why? The figures for each move
    .turn = Why? The figures for turn { $turn }
why-intro = These are averages with { turns } left, if you play perfectly after the move.
why-best = **Best**
why-loses = **Costs { $cost }**
why-figures =
    Rest of the battle: { $battle }
    This cycle: { $cycle } in { $turns } turns
    Chance of Kōzan: { $kozan }
    Chance of 5 coins: { $full }
why-ego = EGO in this cycle: { $spent } uses

## The ideas, and the reasons that name them

idea-build = Build Potency
idea-streak = Play for a streak
idea-cash = Cash in now
idea-setup = Set up a match
idea-stall = Stall with Defend
idea-give-up = Give this cycle up
idea-keep-ego = Keep EGO to finish a cycle
idea-spend-ego = Spend EGO when it counts
idea-deck = Count the deck
reason = **{ $idea }.** { $text }
reason-build =
    .more = { $best } adds more Potency than { $other }.
    .coin = { $best } may add Potency, and { $other } adds none.
    .match = { $best } matches, which adds Potency now and keeps the suit for a streak. { $other } does not match.
reason-streak =
    .matches = { $best } matches, so a match next turn earns extra Potency. After { $other } it would not.
reason-cash =
    .now = { $best } fires Kōzan at once. { $other } puts it off, and the wait is not worth it.
    .bigger = { $best } fires Kōzan with more coins than { $other }.
    .surer = { $best } is sure to fire Kōzan, and { $other } leaves it to a coin.
    .rescues = { $best } fires Kōzan, and { $other } ends the cycle without it.
reason-setup =
    .sure = After { $best }, a card is sure to match next turn. After { $other } that is not sure.
    .likelier = A card is likelier to match next turn after { $best } than after { $other }.
    .s3 = Blue, the strongest card, is likelier to match next turn after { $best } than after { $other }.
    .ego = The { $suit } suit, where EGO matches, is likelier after { $best } than after { $other }.
reason-stall =
    .rescues = { $best } keeps the cycle alive, and { $other } ends it without Kōzan.
    .bigger = { $best } keeps the cycle alive, and here waiting earns more than firing Kōzan at once with { $other }.
reason-give-up =
    .ends = { $best } ends it and starts afresh. { $other } spends more turns on it than it is worth.
    .streak = { $best } ends it with a match, so the next cycle starts on a streak. { $other } drags this one out.
reason-keep-ego =
    .saves = { $other } earns less now than it will later, and { $best } saves it.
reason-spend-ego =
    .more = { $best } adds more Potency than { $other }, and that is worth a use here.
    .now = { reason-cash.now }
    .bigger = { reason-cash.bigger }
    .surer = { reason-cash.surer }
    .rescues = { reason-cash.rescues }
reason-deck =
    .rich = The deck is rich in { $suit }. { $best } can lead to that suit, and { $other } cannot.
    .short = The deck is short of { $suit }. { $other } can leave you on that suit, and { $best } avoids it.
reason-close = This is a close call: { $best } is only a little better than { $other }.
reason-subtle = This is a subtle call: { $best } is better than { $other }, but no single idea explains it.

## The same reasons, for a move that has been made

hindsight = **{ $idea }**: { $text }
hindsight-build =
    .more = { $best } would have added more Potency than { $other }.
    .coin = { $best } might have added Potency, and { $other } added none.
    .match = { $best } would have matched, adding Potency and keeping the suit for a streak, and { $other } did not.
hindsight-streak =
    .matches = { $best } would have matched, so that another match earned extra Potency, and { $other } did not.
hindsight-cash =
    .now = { $best } would have fired Kōzan at once, and { $other } put it off for too little gain.
    .bigger = { $best } would have fired Kōzan with more coins than { $other }.
    .surer = { $best } was sure to fire Kōzan, and { $other } left it to a coin.
    .rescues = { $best } would have fired Kōzan, and { $other } ended the cycle without it.
hindsight-setup =
    .sure = { $best } would have made sure of a matching card on the turn after, and { $other } did not.
    .likelier = a match on the turn after was likelier with { $best } than with { $other }.
    .s3 = a match for Blue, the strongest card, on the turn after was likelier with { $best } than with { $other }.
    .ego = the { $suit } suit, where EGO matches, was likelier with { $best } than with { $other }.
hindsight-stall =
    .rescues = { $best } would have kept the cycle alive, and { $other } ended it without Kōzan.
    .bigger = { $best } would have kept the cycle alive, which was worth more than firing Kōzan at once with { $other }.
hindsight-give-up =
    .ends = { $best } would have ended it and started afresh, and { $other } spent a turn that it was not worth.
    .streak = { $best } would have ended it with a match, starting the next cycle on a streak, and { $other } dragged it out.
hindsight-keep-ego =
    .saves = { $other } was worth more later, and { $best } would have saved it.
hindsight-spend-ego =
    .more = { $best } would have added more Potency than { $other }, which was worth a use.
    .now = { hindsight-cash.now }
    .bigger = { hindsight-cash.bigger }
    .surer = { hindsight-cash.surer }
    .rescues = { hindsight-cash.rescues }
hindsight-deck =
    .rich = the deck was rich in { $suit }, a suit that { $best } could have led to and { $other } could not.
    .short = the deck was short of { $suit }, a suit that { $other } risked and { $best } would have avoided.
hindsight-close = It was a close call: { $best } was only a little better than { $other }.
hindsight-subtle = It was a subtle call: { $best } was better than { $other }, but no single idea explains it.

## The review

review-title = Ishmael · { hits } in { turns }
review-par = You landed **{ hits }**, where perfect play averages { $par }.
review-cost = Your mistakes cost { $cost }.
review-clean = You made no mistake.
review-lucky = Good luck added { $luck }.
review-unlucky = Bad luck took { $luck }.
review-given-up = Given up after { turns }.
accuracy-none = No choice made a difference in this battle.
accuracy = **Accuracy { $share }**: you were right in { $right } of { $mattered } { $mattered ->
        [one] decision
       *[other] decisions
    } that mattered.
accuracy-flawless = 🏆 A flawless battle!
mistakes-all = **What to learn from**
mistakes-costliest = **Your costliest mistakes**
mistake = Turn { $turn }: choosing { $move } cost { $cost }.
mistake-idea = The better idea was “{ $idea }”.
mistake-subtle = It was a subtle call.
retry-button = Try turn { $turn } again
retry-title = Turn { $turn } again
retry-question = You chose { $move }. What is better?
retry-menu = Try a turn again…
again-with-budget = New battle with { $ego } EGO
card-marks = Turn by turn: { $best } best move, { $small } small mistake, { $big } big mistake, { $equal } no difference.
chart-battle = The line shows the final hits to expect after each turn. The bars show what moved it: red for a mistake, and yellow for luck. 🔻 marks a mistake on the line.
chart-stats = The chart has a bar for each battle by the { $rules }, oldest first: the hits that it lost a decision. Lower is better.
chart-tracked = The chart shows the hits that each turn's move cost.

## Help

help-title = Ishmael: how to play ({ $rules })
help-goal =
    Land as many hits as you can. Only your finisher, 💥 **Kōzan**, hits, and it is paid for with **Potency**.
    A cycle ends when Potency reaches { $full }, or when its **Count** of { $count } turns runs out. If Potency is then { $enough } or more, Kōzan flips that many coins, and each is a hit { $chance } of the time. The next cycle starts from no Potency, with a new suit.
help-cards =
    Each turn shows a **suit**, which is a colour, and you make one of four moves.
    🎴 **First** and **Second** play one of your two cards. A card of the suit's colour is a **match**, and adds 1 Potency. The Blue card adds 1 more in any suit. The other card is discarded, unless it has the same colour. A match straight after a match is a **streak**, and adds 1 more.
help-more-title = Ishmael: the deck and the coach
help-deck = You draw back up to two cards each turn. When the deck runs out, a new one is shuffled:
help-card = { $card } ({ $copies } in a deck)
help-coach = The coach knows the best move in every position. What a mistake **costs** is how many fewer hits you can expect after it. `/course` teaches the game in order, `/drill` sets positions to practise, and `/coach` follows a real battle beside Limbus Company, where Defend is called Shuffle Hands.
help-other = If you switch to the { $rules }
thumb-title = Rules of thumb
thumb-intro = With a budget of EGO, follow the first rule that applies.
thumb-outro = Over { $turns } turns with { $ego } EGO they earn { $share } of what perfect play does. `/drill` teaches the exceptions.
thumb-use-up = At Count 1, spend EGO if you have a use for every { $full } turns left.
thumb-top-up = With Potency { $enough } or more, Kōzan is safe: top it up with a match, or else the Blue card.
thumb-top-coin = With Potency { $enough } or more and no such card, Defend for the coin and keep your EGO.
thumb-match = Play a card that matches the suit.
thumb-ego = Spend EGO at Count 2, or at Count 1 with some Potency, but not at Count 3.
thumb-s3 = Play the Blue card, which gives +1 in any suit.
thumb-defend = Otherwise, Defend.
thumb-rescue = Spend EGO if it fires Kōzan and neither card does.
thumb-stall = At Count 1 or 0, with some Potency and no card that fires Kōzan, Defend: it never ends the cycle.
thumb-blue = Spend EGO when the suit is Blue.
thumb-fire = Play a card that fires Kōzan.

## /drill, the poll and /stats

drill-description = Practise tricky Ishmael positions, your own past mistakes among them
drill-theme = One idea only (all, leaning to those you miss, if left out)
drill-button = Practise with drills
drill-title = Drill
    .idea = Drill: { $idea }
drill-run = Right answers: { $streak } in a row (your best is { $longest }).
drill-revisit = 🔁 You missed this one before.
drill-question = **Which move is best?**
drill-next = Next position
drill-stale = That was an earlier position, so it did not count.
drill-returns = 🔁 This position will come back later.
drill-retired = 🎉 You have learnt this position, so it is retired from your drills.
drill-limbus-only = “{ $idea }” comes up only under the Limbus rules. Leave `rules` out to practise it.
drills-recent = You got { $right } of your last { $recent } right.
drills-due = { $due } { $due ->
        [one] position waits
       *[other] positions wait
    } to be drilled again.
poll-title = Position of the day: which move is best?
report-title = Your decisions · { $rules }
report-loss = You lost **{ $loss } a decision**, over { $decisions } { $decisions ->
        [one] decision
       *[other] decisions
    } in { $battles ->
        [one] your last battle
       *[other] your last { $battles } battles
    } without help.
report-trend =
    .early = That is too few to show a trend.
    .unclear = There is no clear trend.
    .better = You are improving.
    .worse = You are slipping.
report-idea = Missing “{ $idea }” cost { $lost } in all.
report-drills = Drills answered: { $answered }, with at best { $longest } right in a row.
report-drill = Drill: { $idea }
    .simple = Drill by the { rules-simple }

## /course

course-description = Learn Ishmael in order, from the basics, one idea a lesson
course-title = Ishmael course
course-button = Open the tutorial course
    .map = List all lessons
course-passed = You have passed { $passed } of { $lessons } lessons.
course-intro = Each has one worked position, and then drills until { $right } of your last { $recent } answers are right.
course-done = 🎓 The course is complete. Drills will keep it fresh.
course-menu = Open any lesson…
course-battle = Start a battle
map-lesson = ▫️ { $lesson }
    .next = 👉 **{ $lesson }** (next)
    .begun = ✏️ **{ $lesson }** ({ $right } of the last { $recent } right)
    .passed = ✅ { $lesson } (passed)
lesson-title = Lesson { $number }: { $name }
lesson-example = **A worked position**
lesson-drills = Start this lesson's drills
lesson-goal = To pass, get { $right } of your last { $recent } right.
lesson-passed = 🎓 **You have passed this lesson.**
    .earlier = You have already passed this lesson.
lesson-suits =
    You score hits with a finisher called **Kōzan**, and you pay for it with **Potency**. Each turn shows a **suit**, which is a colour, and two cards, First and Second. Your three skills are the cards: Skill 1 is Red, Skill 2 is Yellow and Skill 3 is Blue.
    A card of the suit's colour is a **match**, and adds 1 Potency. The Blue card adds 1 more in any suit. Your other two moves, Defend and EGO, come in the next lesson.
    .name = Suits and cards
lesson-cycles =
    Potency lasts for one **cycle**, whose **Count** starts at { $count } and falls each turn. A card ends the cycle when the Count runs out or Potency reaches { $full }. With { $enough } Potency or more, Kōzan then flips that many coins, and nearly every coin is a hit. With less, the Potency is lost.
    { "**" }Defend** adds 1 Potency half of the time, and never ends a cycle. **EGO** plays like the Blue card, but a battle has few uses of it.
    .name = Cycles and Kōzan
lesson-build = A cycle has only { $count } turns to reach { $enough } Potency, and each point beyond that is another coin. So start by looking for the move that adds most: a match, or else the Blue card. When no card adds anything, Defend's coin can be better than nothing.
lesson-streak = A match straight after a match adds 1 extra Potency, so a match is worth more than it shows. A mismatch or Defend breaks the streak. It carries into the next cycle, so when two moves fire the same Kōzan, take the one that matches.
lesson-cash = Every turn that you wait is taken from a later cycle, and a turn is worth more than one coin. When a card fires a good Kōzan, it is usually right to play it. Potency that is left when the battle ends scores nothing.
lesson-setup = The colour that you play becomes the next suit, so even a mismatch chooses what will match next. If both cards have one colour, the other is kept, and is sure to match next turn. Look one turn ahead before you take a small gain.
lesson-stall = Defend never ends a cycle, even at Count 0. When a card would end it just short of Kōzan, Defend keeps your Potency and brings a coin, a new suit and two new cards. It costs a turn, though, so in some of these drills cashing in is better.
lesson-give-up = Stalling pays only when Kōzan is near. With little Potency at the end of a cycle, the turns that it would take are better spent on a fresh one. End it with a card, and with a match if you can, since that starts the next cycle on a streak.
lesson-keep-ego = A battle has few uses of EGO. One that lifts a failing cycle to Kōzan earns several hits, and one that only adds a coin earns one. While a card does nearly as much and there are cycles to come, keep it.
lesson-spend-ego = EGO that is left when the battle ends is wasted. Spend it when it fires a Kōzan that the cards cannot, or when the suit is Blue and no card matches. Spend it more freely as the turns run out. In some of these drills it is still better kept.
lesson-deck = A deck is three Red cards, two Yellow and one Blue, and it is drawn to its end before a new one is shuffled. So the cards that are left tell you which suit will find matches. Steer towards a colour that the deck is rich in and away from one that it is short of, even at the price of a match now.

## The tracker

track-title = Coach · turn { $turn } of your real battle
track-intro = Hold this beside your battle in Limbus Company. Tap the suit and your two cards, and the coach names the best move. It keeps Potency, Count, the streak and the deck for you, and `/coach` brings it back if this message goes.
track-mid = Start in mid-battle
track-suit = **Which suit does the game show?**
track-coin = You defended. **Did Potency rise, and what is the new suit?**
    .heads = +1 Potency, { $suit }
    .tails = No Potency, { $suit }
track-cards = **Which colours are your two cards, first and second?**
    .held = You kept your { $colour } card, which is now first. **Which card did you draw?**
    .unexpected = By the coach's count, the deck cannot give the grey ones. Tap one anyway if the game shows it.
track-otherwise = If the game shows something else, tap any of these, and then “{ track-correct }”.
track-drew = Drew { $colour }
track-kozan = 💥 Kōzan fired with { $coins } coins, and a new cycle begins.
track-no-kozan = 💨 The cycle ended without Kōzan, and a new one begins.
track-play = Tap the move that you play in the game.
    .forced = Tap the move that you were forced to play. It will not be judged.
track-terms = { $rules }, with { turns } left.
    .unknown = { $rules }. The end is unknown, so the coach plans for { turns }.
track-turns = A forced move, or the battle's end…
track-no-ego = EGO (can't afford)
track-afford = I can afford EGO
    .not = I can't afford EGO
track-force = This move is forced
    .not = This move is my choice
track-excuse = My last move was forced
track-was-forced = That move was forced, so it is not judged.
track-undo = Undo last tap
track-correct = Correct the position
    .question = **What does the game show differently?** The coach will go on from what you say.
track-back = Back to the battle
track-end = End and review
track-new = Follow a new battle
track-full = This battle is too long to record more of it. Press “End and review”, and then follow a new one.
track-review = Coach · review of { turns }
    .forced = { $forced } forced { $forced ->
            [one] move was
           *[other] moves were
        } not judged.
    .drills = Positions that you missed will come back in your drills.
correct-suit = Set the suit
    .question = { track-suit }
correct-cards = Set the cards
    .question = { track-cards }
correct-potency = Set Potency
    .question = **What is Bright's Potency in the game?**
    .choice = Potency { $potency }
correct-count = Set the Count
    .question = **What is Bright's Count in the game?**
    .choice = Count { $count }
correct-streak = Set the streak
    .question = **Did your last move match the suit?**
    .yes = It matched
    .no = It did not match
correct-deck = Set the deck
    .question = **Which cards are left in the deck?**
    .unknown = I don't know: work it out as I draw
correct-ego = Set EGO uses
    .question = **How many more times can you afford EGO in this battle?**
correct-turns = Set turns left
    .question = **When will the battle end?**
    .choice = { $turns ->
            [1] This is the last turn
           *[other] { $turns } turns left, counting this one
        }
    .unknown = The end is unknown
correct-rules = Set the rules
    .question = **Which rules should the coach follow?**

## What may be typed into /coach. Commas part names that mean the same

typed-red = r, pine, crane, tsuru, giri, tsurukiri, turugiri, matsu, wrath
typed-yellow = y, susuki, suzuki, grass, misdirection, moon, sloth
typed-blue = b, sakura, cherry, blossom, blossoms, gloom
typed-true = yes
    .others = y, on, yep, yeah
    .streak = streak, matched
typed-false = no
    .others = n, off, none, nope, nah, false
    .streak = no streak, mismatched, no match
typed-none = none, empty, zero
typed-unlimited = unlimited, infinite, infinity, no limit, inf, any, free, ∞
typed-skill = skill, sk
typed-filler =
    .card = card, the
    .suit = suit, the
    .deck = card, cards, left
    .ego = EGO, x, use, uses, left

## /coach

ask-description = Follow a real Ishmael battle by taps, or give a position and get its best move
ask-title = Coach
ask-suit = The suit now
ask-card-first = The first card on offer
ask-card-second = The second card on offer
ask-potency = Bright Potency now
ask-count = Bright Count: turns left in this cycle ({ $full } as it starts)
ask-streak = Did the previous turn match? Yes or no
ask-ego = Uses of EGO left ({ $ego } if left out)
ask-turns = Turns left, counting this one (a { $turns }-turn battle's first cycle if left out)
ask-deck = Undrawn cards: counts of Red, Yellow and Blue (2 2 1), a list (S1 S1 S3), or empty
ask-bad-deck = That deck could not be read. Give how many Red, Yellow and Blue cards are undrawn (`2 2 1`), the cards themselves (`red red blue` or `S1 S1 S3`), or `empty`.
ask-unread = `{ $name }` could not be read. It can be { $choices }.
ask-missing = A position also needs { $names }. Or send `/coach` with no options, and enter it by taps.
ask-impossible = That position cannot happen by these rules. { $fault } If the game really shows it, send `/coach` with no options and start in mid-battle.
ask-follow = Follow the battle from here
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
