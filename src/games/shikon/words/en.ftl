game-title = Ichirei Shikon
game-name = Shikon
game-pitch = A puzzle: fuse souls into spirits and purify the realm before the demonic aura spreads
game-in-post = Whether the daily post has Ichirei Shikon (yes unless turned off)
game-wins = Realms purified
game-points = Score against par
game-ranking = The win with fewer moves ranks higher, and then the one with fewer steps undone.
game-scoring = A win on par earns 100 points, a shorter one up to 120 and a longer one less. Each step undone costs 2, and a loss earns nothing.
why-purified = Only the winner purified every cell.
why-moves = The winner needed { moves }, against { $others }.
why-undos = Both needed { moves }, and the winner undid fewer steps: { $undos } against { $others }.

option-difficulty = How long and tight the puzzle is (normal if left out)
option-wards = Whether warded cells stay safe for good (the default) or for a few spreads
option-lesson = Play one of the { $lessons } short lessons instead. Start with 1
    .set = lesson { $value }
option-level = Play one of the { $levels } levels, and earn its stars
    .set = level { $value }
command-levels = Ichirei Shikon’s level map, with your stars
wards-permanent = Permanent wards
wards-fading = Fading wards

## Stored in rows, so these keep their ids and arguments for good

difficulty-easy = Easy
    .lower = easy
difficulty-normal = Normal
    .lower = normal
difficulty-hard = Hard
    .lower = hard
moves = { $moves } { $moves ->
        [one] move
       *[other] moves
    }
cells = { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
on-par = on par
under-par = { $by } under par
over-par = { $by } over par
progress = { moves } made, par { $par }, { $cells } tainted { $cells ->
        [one] cell
       *[other] cells
    }
summary-won = Purified in { moves }, { $against }
summary-lost = Lost after { moves }
best-par = Best against par, { $difficulty }
    .value = { moves }, { $against }
best-graded = Best against par, { $difficulty } (edition 2)
summary-undos = { $summary }, { $undos } undone

## Pieces

kind-courage = Courage
    .power = **Courage** purifies 3×3, 5×5, 7×7… by level, and destroys the pieces there.
kind-friendship = Friendship
    .power = **Friendship** purifies 3×3 and raises spirits of its level or lower.
kind-love = Love
    .power = **Love** spawns 2, 4, 6 or 8 souls.
kind-wisdom = Wisdom
    .power = **Wisdom** purifies and wards a cross 1, 3, 5… cells wide.
kind-harmony = Harmony
    .power = **Harmony**, a cluster with as many of each as its level, purifies and wards Courage’s square, raises spirits and spawns souls.
soul = { $kind } soul
spirit = { $kind } Lv { $level }
many-pieces = { $count } pieces

## Refusals

no-piece = There is no piece on { $place }.
no-spirit = Only a spirit can be triggered. Fuse souls to make one.
place-tainted = { $place } is tainted.
place-taken = { $place } is taken.
nothing-to-undo = There is nothing to take back.
already-pure = This realm is already pure.
board-lost = This board is lost.
no-such-move = That is not a move on this board.

## The board

title-lesson = ⛩️ Lesson { $lesson } of { $lessons }: { $title }
title-level = ⛩️ Level { $level }: { $title }
welcome = Fuse souls into spirits, and trigger those to purify every tainted cell. New here? The first lesson takes a minute.
score = **Moves { $moves } · { $par }** · { $left ->
        [1] **spreads next**
       *[other] spreads in { $left }
    }
par = Par { $par }
par-proven = Proven par { $par }
details = Details
line-so-far = So far: `{ $line }`
spreads = { $moves ->
        [1] **Spreads after your next move**
       *[other] **Spreads in { $moves } moves**
    }
takes = Takes { cells }
takes-pieces = Takes { cells } and { $pieces }
walled-in = Wards hold it in on every side
level-on = Lv { $level } on { $place }
safe-on-wards = Safe on wards: { $places }
ward-span = { $spreads } more { $spreads ->
        [one] spread
       *[other] spreads
    } on { $places }
ward-spans = Wards hold through { $spans }
stock = Souls: { $souls }
next-spawns = Next spawns: { $souls }

## What just happened

order-move = move { $piece } from { $from } to { $to }
order-trigger = trigger { $piece } on { $from }
command-move = Move { $piece } from { $from } to { $to }.
command-trigger = Trigger { $piece } on { $from }.
news-restarted = Back to the opening board.
news-undone = Taken back: { $order }.
news-moved = { $piece } moved { $from } → { $to }.
news-fused = { $piece } { $from } → { $to } fused { $souls } souls into { $spirit }.
news-triggered = { $piece } on { $from } { $deeds }.
news-idle = { $piece } on { $from } changed nothing.
deed-purified = purified { cells }
deed-warded = warded { cells }
deed-destroyed = destroyed { $pieces }
deed-raised = raised { $pieces } a level
deed-spawned = spawned { $pieces }
news-spread = { $cells ->
        [0] The aura could not spread.
       *[other] The aura spread to { cells }.
    }
news-toll = The aura spread to { cells } and destroyed { $pieces }.
news-faded = { $wards } { $wards ->
        [one] ward
       *[other] wards
    } faded.

## A chosen piece

would = { $piece } on { $place } would
holding = Holding { $piece } from { $place }.
would-purify = { $cells ->
        [0] purify nothing from here
       *[other] purify { cells }
    }
would-destroy = destroy { $pieces }
would-raise = raise { $pieces } a level
would-spawn = spawn { $pieces }
would-ward = ward { cells }
fuses-on = fuses on { $places }
cannot-fuse = It cannot fuse yet: build a group first.
goes = { $hand } goes to { $target }.
goes-fusing = { $hand } goes to { $target }, where it fuses into { $spirit }.

## Controls

button-undo = Undo
button-restart = Restart
button-hint = Hint
button-trigger = Trigger
button-back = Back
button-type = Type moves
quick-menu = Fuse or trigger in one pick…
quick-none = Nothing fuses yet
quick-trigger = Trigger { $spirit } on { $place }
quick-fuse = { $from }→{ $to } fuses { $spirit }
quick-carry = { $from }→{ $to } with { $spirit }
quick-and-trigger = { $move }, then trigger
quick-purifies = Purifies { cells }
typed-label = Your moves
typed-help = A move is two cells: `b2 c4`. A trigger is `trigger c4`, or `t c4`. If any step cannot be played, none is.
typed-nothing = I found no move in that. Type a line such as `b2 c4, trigger c4`.
typed-form = A step is two cells, or “trigger” and a cell.
typed-bad = Nothing was played. Step { $step }, `{ $move }`: { $cause }
start-level = Play level { $level }
next-level = Next level
start-lessons = Start lesson 1
next-lesson = Next lesson
choose-piece = Choose a piece…
choose-another = Choose another piece…
choose-among = Choose { $span }
piece-doomed = The next spread takes it
place-fuses = { $place } · fuses { $spirit }
place-doomed = Destroyed at once: the aura spreads here after this move
place-reaches = Reaches { $cells } tainted { $cells ->
        [one] cell
       *[other] cells
    } from here
place-beside = Beside { $pieces }
move-to = Move { $place } to…
move-to-likely = Move { $place } to a likely place…
move-to-right = Move { $place } to the right half…
move-to-span = Move { $place } to { $span }
move-to-either = Move { $place } to a likely place, or { $span }

## The end

fate-purified = The realm is pure.
fate-overrun = The aura has taken the whole realm.
fate-stuck = No piece can move, and there is no spirit to trigger.
fate-spent = Too few souls are left to make another spirit.
score-good = { moves }, par { $par }: { $against }!
score-won = { moves }, par { $par }: { $against }.
score-lost = Lost after { moves }. Par is { $par }.
used-nothing = No hints, no undo.
used-help = You had help with this board.
used-undo = You used undo.
used-undos = You took back { $undos } { $undos ->
        [one] step
       *[other] steps
    }.
loss-waits = Undo to go on, or give up to take the loss.
card-beaten = ⭐ Beat par!
solution = Par solution
solution-title = 📜 Par solution: { moves }
solution-step = **Step { $step } of { $steps }:** { $command }
solution-before = Just before: { $news }

## Hints

hint-title = 💡 Hint
hint-pure = The realm is pure. There is nothing left to do.
hint-none = I found no winning line from here, though there may be one.
hint-undo = **Undo { $steps } { $steps ->
        [one] step
       *[other] steps
    }**, to just before you chose to { $order }. There is a win from there.
    .button = Undo { $steps } { $steps ->
        [one] step
       *[other] steps
    }
hint-fusing = Work towards fusing { $piece }.
hint-triggering = Next, put { $piece } to use.
hint-more = Show the move
hint-play = Play it
hint-wins = { $moves ->
        [0] The line wins without another move.
        [one] The line wins in 1 more move.
       *[other] The line wins in { $moves } more moves.
    }

## Rules

help-title = ⛩️ Ichirei Shikon: rules
help-rules =
    Purify every tainted cell in as few moves as you can.
    { "**" }Move** any piece to any free cell. Drop a soul to join 3, 4, 5 or 6 of a kind, and they **fuse** into a spirit of Lv 1, 2, 3 or 4. **Trigger** a spirit to use it: that is not a move.
    Every few moves the aura **spreads** one cell and destroys pieces. You lose once you have no spirit and cannot make one.
help-presses = The first menu fuses or triggers in one pick, and Type moves plays a whole line. Par is the shortest line that was found, and says so when it is proven.
help-caps = Raising stops at Lv 5 (Friendship and Harmony: 4). A fading ward lasts a spread for each level.
help-legend =
    { $clean } clean { $tainted } tainted { $threatened } falls next
    { $warded } warded: the aura cannot enter
    { $fading } a ward that holds one more spread
    { $fuses } fuses { $reached } in reach { $purified } purified
    { $destroyed } destroyed { $raised } raised { $spawned } spawned

## Places. An omen opens the board, and nudges towards its spirit

place-ember-fields = Ember Fields
    .omen = There are flames enough for one great blast. Choose its place well.
place-bamboo-grove = Bamboo Grove
    .omen = Little burns here, but Friendship grows thick between the canes.
place-blossom-hill = Blossom Hill
    .omen = The souls that you need are not here yet. Love will bring them.
place-crystal-springs = Crystal Springs
    .omen = Wisdom runs deep here, and always in straight lines.
place-rainbow-bridge = Rainbow Bridge
    .omen = All four souls meet here, and each Harmony seeds the next.

## Levels

level-map = Level map
levels-span = Levels { $first } to { $last }
stars-total = { $stars } of { $most } stars
stars-rule = A star for solving it, two within par, and three within par with no help.
chapter-courage = One great blast
    .idea = Courage reaches further at each level. Think before you fuse three.
chapter-chain = Lifting hands
    .idea = Friendship raises the spirits beside it. Order matters.
chapter-wisdom = Straight roads
    .idea = Wisdom purifies a cross. Look for aura that lies in line.
chapter-love = Seeds
    .idea = The souls that you need are not here yet. See what spawns next.
chapter-harmony = Four as one
    .idea = One of each soul makes Harmony, and it seeds the next.
chapter-timing = Against the tide
    .idea = The spread will change this board. Count your moves to it.
chapter-wards = Holding the line
    .idea = You cannot clear it all at once. Let a ward hold the aura back.
chapter-mastery = The whole spirit
    .idea = Three kinds of spirit, each in its turn.

## Lessons

lesson-1 = Three of a kind
    .story = On your first morning as miko, something foul has crept under the shrine gate.
    .teaching = Drop a soul beside two of its kind and they fuse into a spirit. Move the flame on E4 to C2, then press Trigger.
lesson-2 = Before it spreads
    .story = By noon the aura is in the garden, and it is not keeping still.
    .teaching = Every few moves the aura takes each cell beside it. Spirits move just as souls do, and triggering one takes no move: fuse, carry, trigger.
lesson-3 = A bigger group
    .story = “Patience,” says the old priest. “Four corners, and one breath to clear them.”
    .teaching = Three souls fuse at once, so leave a gap and fill it last. Four make level 2, five level 3 and six level 4.
lesson-4 = Courage burns
    .story = Aramitama, the rough soul, cannot tell friend from foe.
    .teaching = Courage destroys every piece in its square. Choose a spirit to see its area first, and get the souls that you need out of the way.
lesson-5 = Friendship lifts
    .story = Nigimitama, the gentle soul, would rather help than fight.
    .teaching = Friendship purifies 3×3 and harms nothing. Spirits beside it, of its own level or lower, gain a level.
lesson-6 = Love provides
    .story = Two flames are left. You pray to Sakimitama, the soul of fortune.
    .teaching = Love purifies nothing, but spawns souls above and below it, and more at higher levels. The board tells you which kinds come next.
lesson-7 = The crossroads
    .story = The aura has taken two roads. Kushimitama, the soul of wonder, sees along both.
    .teaching = Wisdom purifies a cross. At level 1 that is only its own cell, and each further level makes the arms a cell longer.
lesson-8 = A wall of Wisdom
    .story = In the mountain pass the aura runs faster than you do.
    .teaching = Wisdom wards its cross, and the aura cannot enter a ward. Wall off the pass first. Then you have all the time you need.
lesson-9 = Harmony
    .story = Four souls in balance make Naohi, the whole spirit. Few miko ever see it.
    .teaching = A cluster of exactly one of each soul fuses into Harmony (two of each for level 2). It purifies and wards a square, harms nothing and spawns souls. Make it twice.
lesson-10 = The fifth level
    .story = The whole valley has fallen. Even your fiercest spirit will need friends.
    .teaching = Only a level-4 Friendship can raise Courage to level 5. Carry that deep into the valley.
