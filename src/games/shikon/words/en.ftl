game-title = Ichirei Shikon
game-name = Shikon
game-pitch = A puzzle: fuse souls into spirits and purify the realm before the taint spreads
game-in-post = Whether the daily post has Ichirei Shikon (yes unless turned off)
game-wins = Realms purified
game-points = Score against par
game-ranking = The win with fewer moves ranks higher, and then the one with fewer steps undone.
game-scoring = A win on par earns 100 points, a shorter one up to 120 and a longer one less. Each step undone costs 2, and a loss earns nothing.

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

## Pieces. No message that stands beside a board opens with a piece, whose tile would read as a row

kind-courage = Courage
    .power = **Courage** { $spirit } fuses from { $souls } souls. It purifies a square around it, 3×3 at Lv 1, 5×5 at Lv 2 and so on, and destroys every piece there.
kind-friendship = Friendship
    .power = **Friendship** { $spirit } fuses from { $souls } souls. It purifies a 3×3 square, and adds a level to each spirit there of its own level or lower.
kind-love = Love
    .power = **Love** { $spirit } fuses from { $souls } souls. It purifies nothing, but spawns 2 new souls around it for each level, up to 8.
kind-wisdom = Wisdom
    .power = **Wisdom** { $spirit } fuses from { $souls } souls. It purifies and wards a cross: its own cell at Lv 1, and a cell further each way with each level.
kind-harmony = Harmony
    .power = **Harmony** { $spirit } fuses from a cluster of exactly one of each soul, { $souls }, or two of each for Lv 2, and so on. It purifies and wards the same square as Courage but harms nothing, adds a level to the spirits there, and spawns souls as Love does.
soul = { $kind } soul
spirit = { $kind } Lv { $level }
many-pieces = { $count } pieces
counted-souls = { $count ->
        [one] a { $piece }
       *[other] { $count } { $piece }s
    }
counted-spirits = { $count ->
        [one] { $piece }
       *[other] { $count } { $piece } spirits
    }
souls-on = the { $count ->
        [one] { $piece }
       *[other] { $piece }s
    } on { $cells }
spirits-on = { $piece } on { $cells }

## Refusals

no-piece = There is no piece on { $cell }.
no-spirit = Only a spirit can be triggered. Fuse souls to make one.
cell-tainted = { $cell } is tainted.
cell-taken = { $cell } is taken.
nothing-to-undo = There is nothing to undo.
already-pure = This realm is already pure.
board-lost = This board is lost.
no-such-move = That is not a move on this board.

## The board

title-lesson = ⛩️ Lesson { $lesson } of { $lessons }: { $title }
title-level = ⛩️ Level { $level }: { $title }
title-seeded = ⛩️ { $title } · { $difficulty }
moves-made = **{ moves } made.**
par = Par, the shortest win known, is { moves }.
    .proven = Par, the shortest win possible, is { moves }.
how-to = Join three souls of a kind to fuse a spirit, then trigger it to purify cells near it.
    .trigger = Triggering a spirit uses it up on the cells near it. Choose one to see what it would do.
tip = Tip: { $text }
newcomer = New here? Lesson 1 takes a minute.
goal = **{ $cells } tainted { $cells ->
        [one] cell
       *[other] cells
    }** { $tainted } to purify.
threatened = the striped cells
    .unicode = the { $threatened } cells
spread-when = { $moves ->
        [1] **after your next move**
       *[other] in { $moves } moves
    }
spread = The taint spreads to { $threatened } { $when }.
spread-held = Wards will stop the taint when it spreads { $when }.
spread-walled-in = Wards hold the taint in on every side.
spread-destroys = That will destroy your { $count ->
        [one] piece
       *[other] pieces
    } on { $cells }.
wards-key = Taint cannot enter a ward { $warded }.
spread-fades = { $wards } { $wards ->
        [one] ward
       *[other] wards
    } { $fading } will fade after the next spread.
spirits-held = You hold { $pieces }.
next-spawns = Triggering Love or Harmony spawns souls in this order: { $souls }
trigger-now = Triggering { $cell } now would { $effects }. That uses up the spirit, but takes no move.
    .wins = Triggering { $cell } now would purify all that is left, and win.
spawns-wasted = Another { $count ->
        [one] spawn
       *[other] { $count } spawns
    } would land on taint and be lost.

## Details

details-pieces = **The board holds:**
details-interval = The taint spreads { $moves ->
        [1] after every move
       *[other] every { $moves } moves
    }.
details-doomed = The next spread will destroy what stands on { $cells }.
details-permanent = Wards on this board never fade.
details-fading = Wards on this board fade. A new one stops one spread for each level of its spirit.
details-wards = Wards protect { $cells }.
    .fading = Wards stop { $spreads } more { $spreads ->
            [one] spread
           *[other] spreads
        } on { $cells }.
details-steps = Your steps so far: `{ $line }`
    .last = Your last { $count } steps: `{ $line }`

## What just happened

phrase-move = moving the { $piece } from { $from } to { $to }
phrase-trigger = triggering { $piece } on { $from }
instruction-move = Move the { $piece } from { $from } to { $to }.
instruction-trigger = Trigger { $piece } on { $from }.
news-restarted = You restarted from the opening board.
news-undone = You undid { $step }.
news-moved = You moved the { $piece } from { $from } to { $to }.
news-fused = You moved the { $piece } from { $from } to { $to }, and { $souls } souls fused into a spirit: { $spirit }.
news-triggered = You triggered { $piece } on { $from }.
news-idle = It changed nothing.
news-purified = It purified { cells }.
news-warded = It warded { cells } against the taint.
news-destroyed = It destroyed { $pieces }.
news-raised = It added a level, making { $pieces }.
news-spawned = It spawned { $pieces }.
news-spread = { $cells ->
        [0] Wards stopped the taint from spreading.
       *[other] The taint spread to { cells }.
    }
    .destroying = The taint spread to { cells } and destroyed { $pieces }.
news-faded = { $wards } { $wards ->
        [one] ward
       *[other] wards
    } faded.

## Previews

chosen-soul = You picked up the { $piece } from { $cell }, marked { $lifted }.
chosen-spirit = You chose { $piece } on { $cell }. Move it, or trigger it where it stands, which uses it up.
fuses-on = On { $cells }, marked { $fuses }, it would fuse into a spirit: { $spirit }.
    .harmony = On { $cells }, marked { $fuses }, it would join all four kinds of soul and fuse into a spirit: { $spirit }.
cannot-fuse = It cannot fuse into a spirit anywhere yet. Gather three of a kind, or one of each.
would-purify = { $cells ->
        [0] Triggered here, it purifies nothing.
       *[other] Triggered here, it purifies { cells }, marked { $purified }.
    }
would-reach = Empty cells in its reach are marked { $reached }.
would-ward = It wards every cell in its reach, so that taint cannot enter.
would-destroy = It destroys { $pieces }, marked { $destroyed }.
would-raise = It adds a level to { $pieces }, marked { $raised }.
would-spawn = It spawns { $pieces }, marked { $spawned }.
goes = The board shows it going from { $lifted } to { $target }.
goes-fusing = There it fuses into { $spirit }.
trigger-here = It would { $effects }
trigger-there = Triggered there, it would { $effects }
effect-none = do nothing
effect-purified = purify { $count } { $count ->
        [one] cell
       *[other] cells
    }
effect-warded = ward { $count } { $count ->
        [one] cell
       *[other] cells
    }
    .full = ward { $count } { $count ->
            [one] cell
           *[other] cells
        } against the taint
effect-destroyed = destroy { $count } of your pieces
    .full = destroy your { $count ->
            [one] piece
           *[other] pieces
        } on { $cells }
effect-raised = level up { $count } { $count ->
        [one] spirit
       *[other] spirits
    }
effect-spawned = spawn { $count } { $count ->
        [one] piece
       *[other] pieces
    }
    .full = spawn { $pieces }

## Controls

button-undo = Undo
button-restart = Restart
button-hint = Hint
button-trigger = Trigger { $cell }
    .none = No spirit to trigger
    .unchosen = To trigger, choose a spirit
button-cancel = Choose another piece
button-type = Type moves
button-details = Board details
move-name = Move { $from } to { $to }
start-level = Play level { $level }
    .instead = Play level { $level } instead
next-level = Next level
start-lessons = Start lesson 1
next-lesson = Next lesson
choose-piece = Choose a soul to move
    .or-spirit = Choose a piece to move or trigger
    .columns = Choose a piece in columns { $first } to { $last }
piece-doomed = The next spread will destroy it here
move-to = Choose where to move { $cell }
    .columns = Move { $cell } to a cell in columns { $first } to { $last }
cell-fuses = { $cell } · fuses { $spirit }
cell-doomed = The taint spreads here after this move, and would destroy it
cell-beside = Beside its own kind on { $cells }
quick-menu = Shortcut: { $verbs } a spirit
    .trigger = trigger
    .fuse = fuse
    .carry = move
quick-trigger = Trigger { $spirit } on { $from }
quick-fuse = Fuse { $spirit }: move { $from } to { $to }
quick-carry = Move { $spirit } from { $from } to { $to } and trigger it

## Typed moves

# Words that ask for a trigger. A line may use those of any language.
typed-triggers = trigger trig t activate
typed-label = Your moves
typed-example = `move b2 to c4, then trigger c4`
typed-help = Type one step or several, such as { typed-example }, or just `b2 c4, t c4`. If any step cannot be played, none is.
typed-nothing = I found no move in that. Type a line such as { typed-example }.
typed-incomplete = A move needs two cells, and a trigger needs one.
typed-off-board = This board has no cell { $cell }.
typed-word = “{ $word }” is neither a cell nor a step that can be typed.
typed-bad = Step { $step }, `{ $move }`: { $cause } Press Type moves to correct your line.

## The end

outcome-purified = **You won. The realm is pure.**
outcome-overrun = **You lost.** The taint has taken the whole realm.
outcome-stuck = **You lost.** No piece can move, and there is no spirit to trigger.
outcome-spent = **You lost.** Too few souls are left to fuse another spirit.
score-won = It took { moves }, which is { $against }.
score-lost = After { moves }, { $cells } { $cells ->
        [one] cell is
       *[other] cells are
    } still tainted.
used-nothing = You used no hint and no undo.
used-help = You had help with this board.
used-undo = You used Undo or Restart.
used-undos = You undid { $undos } { $undos ->
        [one] step
       *[other] steps
    }.
loss-waits = The loss does not count yet. Undo to play on, or give up to accept it.
card-beaten = ⭐ Beat par!
why-purified = Only the winner purified every cell.
why-moves = The winner needed { moves }, against { $others }.
why-undos = Both needed { moves }, and the winner undid fewer steps: { $undos } against { $others }.

## The par solution

solution = See the par solution
solution-title = 📜 Par solution: { moves }
solution-step = **Step { $step } of { $steps }:** { $instruction }
solution-first = First step
solution-previous = Previous
solution-next = Next
solution-last = End

## Hints

hint = **Hint:** { $text }
hint-none = I found no win from here, though there may be one.
hint-undo = Undo { $steps } { $steps ->
        [one] step
       *[other] steps
    }, to just before { $step }. You can win from there.
    .button = Undo { $steps } { $steps ->
        [one] step
       *[other] steps
    }
hint-fusing = Work towards fusing { $piece }.
hint-triggering = Next, put { $piece } to use.
hint-wins = { $moves ->
        [0] You can win by triggering alone.
        [one] You can win in 1 more move.
       *[other] You can win in { $moves } more moves.
    }
hint-show = Show the step
hint-play = Play it
hint-close = Close the hint

## Rules

help-rules =
    You are a shrine maiden, and a demonic aura has tainted some cells { $tainted }. Purify them all, in as few moves as you can.

    { "**" }Move** any piece to any empty cell that is not tainted, however far away. A piece is a soul or a spirit.

    { "**" }Fuse** souls { $souls } by moving one so that three or more of a kind touch, side to side. Three become a Lv 1 spirit, four Lv 2, five Lv 3 and six Lv 4.

    { "**" }Trigger** a spirit to use it up on the cells around it. That does not count as a move.

    { "**" }The taint spreads** every few moves. It reaches { $threatened }, which are those beside it, and destroys the pieces on them.

    You lose when you have no spirit and cannot fuse one.
    .title = ⛩️ Ichirei Shikon: rules
help-spirits = Souls spawn in the order shown above the board. A spawn passes over a cell that is taken, and is wasted on a tainted one. Added levels stop at Lv 5, or Lv 4 for Friendship and Harmony. At Lv 5, Love also leaves a Lv 1 spirit.
    .title = ⛩️ The five spirits
help-legend =
    A cell is named by the letter above it and the number to its left, such as C4.
    { $clean } A clean cell
    { $tainted } A tainted cell
    { $threatened } A cell that the next spread will taint
    { $warded } A ward, which the taint cannot enter
    { $fading } A fading ward that will stop only one more spread

    When you choose a piece or ask for a hint, the board shows what would happen:
    { $lifted } The piece to move
    { $target } Where to move it
    { $fuses } It would fuse here
    { $reached } An empty cell in the spirit’s reach
    { $purified } This cell would be purified
    { $destroyed } This piece would be destroyed
    { $raised } This spirit would gain a level
    { $spawned } A new piece would spawn here
    .title = ⛩️ Reading the board
help-controls =
    Choose a piece from the menu, and then a cell. **Shortcuts** take one pick: they trigger a spirit, fuse one, or move one and trigger it, but are not always the best move. **Type moves** plays several steps at once.

    { "**" }Undo** takes back one move or trigger. **Hint** gives an idea first, and then the step.
    .title = ⛩️ Controls and scoring
help-par = Par is the number of moves in the shortest win known.

## Places. An intro is a tip that points towards the spirit that it needs

place-ember-fields = Ember Fields
    .intro = The more Courage souls { $souls } you fuse at once, the wider the square that they purify.
place-bamboo-grove = Bamboo Grove
    .intro = Friendship souls { $souls } make a spirit that also levels up the spirits beside it.
place-blossom-hill = Blossom Hill
    .intro = Love souls { $souls } make a spirit that spawns the other souls you need.
place-crystal-springs = Crystal Springs
    .intro = Four or more Wisdom souls { $souls } make a spirit that purifies a cross of cells.
place-rainbow-bridge = Rainbow Bridge
    .intro = One soul of each kind { $souls } makes Harmony, which purifies and spawns souls.

## Levels

levels = Levels
level-map = Level map
levels-chapter = **Levels { $first } to { $last }: { $title }**
levels-menu = Play a level from { $first } to { $last }
levels-item = Level { $level } { $stars }
stars-total = You have solved { $solved } of { $levels } levels, and earned { $stars } of { $most } stars.
stars-rule = A level earns one star for a win, two within par, and three within par with no Undo or Hint on that attempt. You can always try again.
stars-at-stake = { $stars ->
        [3] For three stars, win within par with no Undo or Hint.
        [2] You had help, so this attempt earns two stars at most.
       *[1] You are over par, so this attempt earns one star at most.
    }
stars-retry = Restart to try for three.
stars-earned = { $stars ->
        [3] You earned all three stars: { $drawn }
        [2] You earned two stars: { $drawn } Play again with no Undo or Hint for the third.
       *[1] You earned one star: { $drawn } Play again within par for more.
    }
chapter-courage = One great blast
    .idea = Courage reaches further at each level. Think before you fuse three.
chapter-chain = Lifting hands
    .idea = Friendship adds a level to the spirits beside it. Order matters.
chapter-wisdom = Straight roads
    .idea = Wisdom purifies a cross. Look for tainted cells in a line.
chapter-love = Seeds
    .idea = The souls that you need are not here yet. See what spawns next.
chapter-harmony = Four as one
    .idea = One of each soul makes Harmony, which spawns souls for the next.
chapter-timing = Against the tide
    .idea = The spread will change this board. Count your moves to it.
chapter-wards = Holding the line
    .idea = You cannot clear it all at once. Let a ward hold the taint back.
chapter-mastery = The whole spirit
    .idea = This takes three kinds of spirit, each in its turn.

## Lessons

first-step = **Move the soul { $soul } on E4 to C2, then press Trigger.**
lesson-1 = Three of a kind
    .story = On your first morning as shrine maiden, something foul has crept under the shrine gate.
    .teaching = Three souls of a kind that touch fuse into a spirit. Triggering the spirit purifies the cells around it. The taint spreads every few moves, and { $threatened } show where it goes next.
lesson-2 = Before it spreads
    .story = By noon the taint is in the garden, and it is not keeping still.
    .teaching = The taint spreads to { $threatened } and destroys the pieces on them. Spirits move just as souls do, and triggering one takes no move. Fuse a spirit, move it to the taint and trigger it.
lesson-3 = A bigger group
    .story = “Patience,” says the old priest. “Four corners, and one breath to clear them.”
    .teaching = A bigger group makes a spirit that reaches further: four souls make Lv 2, five Lv 3 and six Lv 4. Three fuse as soon as they touch, so leave a gap and fill it last.
lesson-4 = Courage burns
    .story = Aramitama, the rough soul, cannot tell friend from foe.
    .teaching = Courage destroys every piece in its square. Choose a spirit to see its area first, and get the souls that you need out of the way.
lesson-5 = Friendship lifts
    .story = Nigimitama, the gentle soul, would rather help than fight.
    .teaching = Friendship purifies 3×3 and harms nothing. Spirits beside it, of its own level or lower, gain a level.
lesson-6 = Love provides
    .story = Two flames are left. You pray to Sakimitama, the soul of fortune.
    .teaching = Love purifies nothing, but spawns souls above and below it, and more at higher levels. Their kinds come in the order shown above the board.
lesson-7 = The crossroads
    .story = The taint has taken two roads. Kushimitama, the soul of wonder, sees along both.
    .teaching = Wisdom purifies a cross. At Lv 1 that is only its own cell, and each further level makes the arms a cell longer.
lesson-8 = A wall of Wisdom
    .story = In the mountain pass the taint runs faster than you do.
    .teaching = Wisdom also turns its cross into wards { $warded }, which the taint cannot enter. Wall off the pass first. Then you have all the time you need.
lesson-9 = Harmony
    .story = Four souls in balance make Naohi, the whole spirit. Few shrine maidens ever see it.
    .teaching = A cluster of exactly one of each soul fuses into Harmony (two of each for Lv 2). It purifies and wards a square, harms nothing and spawns souls. Make it twice.
lesson-10 = The fifth level
    .story = The whole valley has fallen. Even your fiercest spirit will need friends.
    .teaching = Fusing stops at Lv 4, but a Lv 4 Friendship can raise Courage to Lv 5. Move that deep into the valley.
