game-title = Bargain
game-name = Bargain
game-pitch = Fight down seven floors of sin, where every power is a deal with a price
game-in-post = Whether the daily post has Bargain (yes unless turned off)
game-wins = Sin Lords slain
game-points = Depth
game-ranking = A win beats a death. Of two wins, the one in fewer turns ranks higher. Of two deaths, the one on the deeper floor does, and then the one with more kills.
game-scoring = A win earns 100 points, and a death earns 10 points for each floor reached.
why-only-win = Only one run slew the Sin Lord.
why-only-ending = Only one run was played to its end.
why-turns = Both slew the Sin Lord, and the faster run wins: { $better } turns against { $worse }.
why-depth = The deeper run wins: floor { $better } against floor { $worse }.
why-kills = Both fell on floor { $depth }, so kills decide: { $better } against { $worse }.

## Stored in rows, so these keep their ids and arguments for good

turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
kills = { $kills } { $kills ->
        [one] kill
       *[other] kills
    }
progress = Floor { $depth } of { $floors }, { $health }/{ $most } health
summary-won = Won in { turns }
summary-fell = Fell on floor { $depth } with { kills }
best-depth = Deepest floor
    .value = floor { $amount }
best-kills = Most kills
    .value = { $amount } { $amount ->
        [one] kill
       *[other] kills
    }
best-turns = Fastest win
    .value = { $amount } { $amount ->
        [one] turn
       *[other] turns
    }
best-of-edition = { $best } (edition { $edition })

## Enemies and blows

name-rat = Rat
    .trait = The Rat is weak, but rarely alone.
name-ogre = Ogre
    .trait = The Ogre hits hard, and rests every other turn.
name-hound = Hound
    .trait = The Hound moves 2 tiles a turn, or moves 1 tile and bites.
name-scorpion = Scorpion
    .trait = The Scorpion marks a line of { $stingLength } tiles, and strikes them a turn later.
name-ooze = Ooze
    .trait = The Ooze splits into { $grubs } Grubs when it dies.
name-grub = Grub
    .trait = The Grub is what is left of an Ooze, and is frail.
name-lantern = Lantern
    .trait = The Lantern bursts a turn after it dies, for { $burst } damage all around.
name-crab = Crab
    .trait = The Crab takes only { $throughShell } damage from a blow to its front.
name-wraith = Wraith
    .trait = The Wraith drifts through walls.
name-vampire = Vampire
    .trait = The Vampire heals { $drain } health whenever it strikes you.
name-reaper = Reaper
    .trait = The Reaper marks the 8 tiles around it, and strikes them a turn later.
name-peacock = Peacock
    .trait = The Peacock makes other kinds of enemy deal { $rally } more damage.
name-miser = Miser
    .trait = The Miser makes other kinds of enemy near it take { $shield } less damage.
name-siren = Siren
    .trait = The Siren marks your tile and its 4 corners, and strikes them a turn later.
name-viper = Viper
    .trait = The Viper is fast. It marks a line of 2 tiles, and strikes them a turn later.
name-hog = Hog
    .trait = The Hog gains { $gorge } health whenever another enemy dies.
name-bull = Bull
    .trait = The Bull marks the whole line ahead of it, and strikes it a turn later.
name-snail = Snail
    .trait = The Snail rests every other turn, and takes only { $throughShell } damage from a blow to its front.
name-lord = Sin Lord
    .trait = { $lordClaws ->
            [0] The Sin Lord passes through walls. He marks much of the hall, and strikes it a turn later.
           *[other] The Sin Lord passes through walls. He claws, then marks much of the hall and strikes it a turn later.
        }
name-sting = Scorpion's sting
name-sweep = Reaper's sweep
name-song = Siren's song
name-fang = Viper's fang
name-charge = Bull's charge
name-burst = dead Lantern's burst
name-cross = Sin Lord's cross-shaped blow
name-star = Sin Lord's star-shaped blow
name-inferno = Sin Lord's inferno

## Terrain

name-dais = Dais
    .rule = A blow struck from a Dais deals { $dais } more damage.
name-snare = Snare
    .rule = A Snare deals { $snare } damage to the first who steps on it.
name-silk = Silk
    .rule = Whoever steps on Silk slides on to the next tile.
name-mirror = Mirror
    .rule = Whoever stands on a Mirror takes { $mirror } more damage from a blow.
name-maw = Maw
    .rule = A Maw deals { $maw } damage to whoever stays on it for a turn.
name-ember = Ember Bed
    .rule = An Ember Bed deals { $ember } damage to whoever steps on it.
name-mire = Mire
    .rule = Nobody in the Mire can attack, except you when you have nowhere to step.

## Deals

sin-pride = Pride
name-glass-crown = Glass Crown
    .lure = One blow should be enough for the likes of you. Do try not to need a second.
    .gain = Your blows deal { $bonus } more damage to unhurt enemies.
    .price = You lose { $health } maximum health.
name-disdain = Disdain
    .lure = Why should they stand so near you? And what could they possibly teach you?
    .gain = Hitting an unhurt enemy knocks it back a tile, or deals { $slam } more damage if it has no room.
    .price = Each kill gives { $xp } less XP.
    .price-revised = Your blows deal { $amount } less damage to hurt enemies.
name-never-yield = Never Yield
    .lure = Let them break upon you. Nobody will ever see your back.
    .gain = You have { $defence } more defence, so blows hurt you less.
    .price = You cannot step away from an enemy beside you, except off a marked tile.

sin-greed = Greed
name-long-arm = Long Arm
    .lure = Nothing will be out of your reach again. You would not leave any of it behind?
    .gain = Your blows reach { $tiles } tiles in a straight line.
    .price = You cannot take the stairs until you have explored the whole floor.
    .price-revised = Your blows deal { $amount } less damage to an enemy beside you.
name-blood-money = Blood Money
    .lure = Every corpse has a coin in its mouth. I take my cut at the stairs.
    .gain = A kill leaves you holding a coin, which pays off { $worth } damage of the next blow you take.
    .price = The stairs heal { $healing } less health.
    .price-revised = You have { $amount } less defence while you hold no coin.
name-usury = Usury
    .lure = Have all the life you like, today. The rate is very reasonable.
    .gain = You gain { $health } health and { $health } maximum health.
    .price = Every { $every } turns you lose { $interest } maximum health.

sin-lust = Lust
name-headlong = Headlong
    .lure = Run to them. It is only the parting that hurts.
    .gain = You lunge: a step also strikes the enemy it brings within reach straight ahead.
    .price = Stepping away from an enemy beside you costs { $cost } health.
name-bare-skin = Bare Skin
    .lure = They will not be able to look away. You will not be needing that armour.
    .gain = One blow in every { $every } charms its target, which loses its next turn.
    .gain-revised = One blow in every { $every } charms its target, which loses its next turn and any blow that it has marked.
    .price = You have { $defence } less defence, so blows hurt you more.
name-rapture = Rapture
    .lure = The world will stop for your pleasure. You will never be able to keep still.
    .gain = When your blow kills, you act again before the enemies do.
    .price = After { $turns } { $turns ->
            [one] turn
           *[other] turns
        } on one tile, each further turn there costs { $cost } health.

sin-envy = Envy
name-tall-poppy = Tall Poppy
    .lure = Look how well that one is doing. Can you think of anything else?
    .gain = Your blows deal { $bonus } more damage to enemies with { $from } or more health.
    .price = You cannot attack an enemy while a healthier one stands beside you.
name-spite = Spite
    .lure = If one must fall, why should its friends be spared? Why should you?
    .gain = An enemy's death deals { $splash } damage to the enemies on the 8 tiles around it.
    .price = Each blow of yours that kills costs { $cost } health.
name-stolen-fire = Stolen Fire
    .lure = Their strength would look better on you. But oh, how it stings to see them together.
    .gain = After a blow that kills, you have { $bonus } more attack for your next blow.
    .price = Each turn that ends with { $crowd } or more enemies beside you costs { $cost } health.

sin-gluttony = Gluttony
name-devour = Devour
    .lure = Everything down here is edible. You will find it hard to stop.
    .gain = Each kill heals { $healing } health.
    .price = You lose { $cost } health every { $every } turns without a kill.
name-bloat = Bloat
    .lure = There could be so much more of you. So much more to hit.
    .gain = You gain { $health } health and { $health } maximum health.
    .price = Blows that land on marked tiles deal { $extra } more damage to you.
name-banquet = Banquet
    .lure = A table is laid on every landing. Do not ask whose flesh it is.
    .gain = You heal in full, now and whenever you take the stairs.
    .gain-revised = You heal { $healing } health, now and whenever you take the stairs.
    .price = Taking the stairs costs { $health } maximum health.
    .price-revised = You have { $amount } less attack while you have more than half your health.

sin-wrath = Wrath
name-blood-price = Blood Price
    .lure = This blade must drink each time it is swung. It does not mind from whom.
    .gain = You have { $attack } more attack, so your blows deal more damage.
    .price = Each blow that leaves its target alive costs { $cost } health.
name-red-mist = Red Mist
    .lure = Hit all of them. Hit them now. Patience is for people who are not angry.
    .gain = You cleave: a blow that lands also deals your attack to every other enemy on the 8 tiles around you.
    .price = With an enemy in view, you cannot wait or attack an empty tile.
name-grudge = Grudge
    .lure = No wound will go unanswered. It will eat at you, of course.
    .gain = An enemy takes { $thorns } damage whenever it attacks you, except by a marked blow.
    .price = You lose { $cost } health every { $every } turns with an enemy in view.

sin-sloth = Sloth
name-dead-weight = Dead Weight
    .lure = Let them come to you, and simply fall on them. Running is so tiring.
    .gain = You have { $attack } more attack if you did not move last turn.
    .price = With an enemy in view, moving two turns in a row costs { $cost } health.
name-deep-roots = Deep Roots
    .lure = Stay. Grow some bark. You will be quite worn out if you get up.
    .gain = You have { $defence } more defence if you did not move last turn.
    .price = You have { $attack } less attack if you moved last turn.
name-tomorrow = Tomorrow
    .lure = Dying can wait. So can bettering yourself.
    .gain = Once a floor, what would kill you leaves you with { $health } health instead.
    .price = Each level costs { $xp } more XP.
    .price-revised = You lose { $amount } maximum health, and each level costs { $xp } more XP.

## Deals' counters

status-hunger = { $turns ->
        [1] Your Devour deal takes { $amount } health this turn unless an enemy dies.
       *[other] Your Devour deal takes { $amount } health in { $turns } turns unless an enemy dies.
    }
status-coin = You hold Blood Money's coin, which pays off { $worth } damage of the next blow.
status-due = { $turns ->
        [1] Your Usury deal takes { $amount } maximum health this turn.
       *[other] Your Usury deal takes { $amount } maximum health in { $turns } turns.
    }
status-charm = { $blows ->
        [1] Bare Skin charms with your next blow.
       *[other] Bare Skin charms in { $blows } blows.
    }
status-restless = Rapture takes { $cost } health this turn unless you step.
status-spent = Tomorrow has saved you once, and cannot again on this floor.
status-ready = Tomorrow can still save you from death on this floor.
status-seethes = { $turns ->
        [1] Your Grudge deal takes { $amount } health on the next turn with an enemy in view.
       *[other] Your Grudge deal takes { $amount } health after { $turns } more turns with an enemy in view.
    }

## Parts of sentences

sentence-gap = { " " }
the = the { $name }
your-deal = your { $name } deal
the-stairs = the stairs
several = { $count } { $name }s
many-enemies = { $count } enemies
victim = { $kind ->
        [lord] the { $name }
        [ogre] an { $name }
        [ooze] an { $name }
       *[other] a { $name }
    }
another = another { $name }
way = { $direction ->
        [n] up
        [e] right
        [s] down
       *[w] left
    }
any-way = any way
turns-spent = { $amount } { $amount ->
        [one] turn
       *[other] turns
    }
bearing = { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    } { $way }
interruption-level = your new level
interruption-appeared = an enemy coming into view
interruption-slipped = an enemy slipping out of sight
interruption-limit = the limit on turns in one press
interruption-unforeseen = something out of sight

## What happened

news-wait = You waited.
news-swing = You attacked an empty tile.
news-step = You stepped { $way }.
news-walk = You walked { $amount } { $amount ->
        [one] step
       *[other] steps
    }.
news-fought = { $move ->
        [hold] You held your ground for { turns-spent }, for the enemies to come closer.
        [trade] You attacked the same enemy for { turns-spent }.
       *[finish] You stood and fought for { turns-spent }.
    }
news-descend = You took the stairs down.
news-sign = You signed { $deal }.
news-refuse = You refused both deals.
news-hit = You hit { $enemy } for { $amount } damage.
news-slew = You slew { $enemies }.
news-killed = { $cause } killed { $enemies }.
news-lost = You lost { $amount } health to { $cause }.
    .parts = You lost { $amount } health: { $parts }.
    .part = { $amount } to { $cause }
news-gained = You gained { $amount } health from { $cause }.
    .parts = You gained { $amount } health: { $parts }.
    .part = { $amount } from { $cause }
news-net = In all, your health went from { $before } to { $now }.
news-even = In all, your health stayed at { $now }.
news-pays = { $deal } shielded you from { $amount } damage.
news-grows = { $deal } added { $amount } maximum health.
news-shrinks = { $deal } took { $amount } maximum health.
news-reprieves = { $deal } saved you from death.
news-quickens = { $deal } let you act again before the enemies did.
news-lunges = { $deal } made that step a blow as well.
news-charms = { $deal } charmed { $enemy } out of a turn.
news-knocks = { $deal } knocked { $enemy } back.
news-splits = { $enemy } split into Grubs.
news-feeds = { $enemy } fed, and gained health.
news-phase = The Sin Lord entered phase { $amount }, and called { $enemies }.
news-forecloses = The Sin Lord took back the gain of { $deal }, and left you its price.
news-level = You reached level { $amount }.
news-interrupted = You stopped early because of { $reason }.
news-wounded = { $cause } dealt { $amount } damage to enemies that survived it.
news-misses = { $cause } missed you.
news-coming = Tiles were marked for { $cause }.
news-wakes = { $enemies } woke.
news-slips = { $enemies } slipped out of sight.
news-stairs-found = You found the stairs.

## Refusals

halt-in-fight = Not with an enemy in view.
halt-marked = Not while a marked blow is about to land.
halt-explored = There is nothing left to explore.
halt-no-way = You know no way to any stairs.
halt-forbidden = { $cause } forbids it. { $price }
halt-fatal = One more step would kill you, because of { $cause }.
halt-unsettled = That cannot play several turns of this fight for you just now.
refused-mire = Nobody can attack while standing in the Mire.
refused-enemy = The { $enemy } is in the way.
refused-wall = A wall is in the way.
refused-locked = The stairs are locked while an enemy is in view.
refused-forced = This floor's deal must be signed first.
refused-offer = An offer is waiting. Sign one deal or refuse both.
refused-over = This run is over.
refused-move = That is not a move you can make now.

## The board

board-title = Floor { $depth } of { $floors }: { $sin } · ❤️ { $health } of { $most }
goal-fight = Slay the enemies in view to unlock the stairs down.
goal-fight-unfound = Slay the enemies in view, then find the stairs down.
goal-hunted = An enemy is hunting you out of sight.
goal-stairs = No enemy is in view. The stairs lead to the next floor.
goal-lord = Slay the Sin Lord to win.
hero-key = You are { $tile }.
arrow-key = A plain arrow steps one tile.
reminder = Your { $deal } deal: { $clauses }
map-key = Map: { $tiles }.
    .locked = { $tile } locked stairs
    .wall = { $tile } wall
    .remembered = { $tile } out of sight
    .unseen = { $tile } unexplored
strikers-badged = An enemy with a yellow ! can strike this turn.
strikers-named = Each { $tile } can strike this turn: { $enemies }.
striker = { $enemy } ({ $where })
marks = After your move, the marked tiles { $tile } are struck by { $blows }.
lord-health = The Sin Lord has { $health } of { $most } health.
lord-takes = When he is down to { $health } health, your most used deal (now { $deal }) loses its gain and keeps its price.

## The forecast. A `doing` is the subject of a sentence, and a `deed` is always followed by a `cost`

doing-move = stepping { $way }
doing-attack = attacking { $way }
doing-wait = waiting
doing-stairs = taking the stairs
doing-it = it
doing-anything = any move
forecast = { $moves } { $outcome }.
forecast-both = { $deed } and { $cost }
deed-slays = slays { $enemies }
deed-wounds = takes { $amount } of { $enemy }'s { $had } health
deed-lunges = moves you and strikes ahead too, which { $deed }
spared =
    .charms = leaves you on a marked tile, but { $cause } charms { $enemy } out of its blow
    .slay = leaves you on a marked tile, but { $enemy } that marked it dies first, to { $cause }
cost-none = costs you no health
cost-health = costs you **{ $amount } health**, to { $causes }
cost-sum = you lose { $lost } to { $causes }, and heal { $healed } from { $healers }
cost-net = costs you **{ $amount } health** in all: { cost-sum }
cost-even = costs you no health in all: { cost-sum }
cost-heals = gains you { $amount } health, from { $causes }
cost-heals-deaths = { cost-heals }, as { $deaths } { $deaths ->
        [one] enemy dies
       *[other] enemies die
    }
cost-fatal = **gets you killed** by { $causes }
cost-reprieved = **would kill you**, but { $deal } would save you, and be spent
forecast-shrinks = { $deal } takes { $amount } maximum health meanwhile.
forecast-stops = It will stop early, when { $reason ->
        [level] you level up
        [slipped] an enemy slips out of sight
        [limit] it has played as many turns as one press can
       *[other] a turn goes otherwise than it planned
    }.
forecast-reach = **{ button-attack }** strikes a distant enemy from where you stand, and **{ button-move }** moves towards it.
forecast-worst = If it is cut short, it could cost you { $amount } health.
forecast-walk = { $deal } may take health on the way.
forecast-rest = No other action costs health.
forecast-unsure = Something out of sight could change the outcome of { $moves }.
ban = { $deal } forbids { $moves }.
ban-stairs = taking the stairs before you have explored the floor

## Buttons

button-attack = Attack
button-wait = Wait
button-move = Step
button-stairs = Take the stairs
button-fatal = (fatal)
button-costs = { $name } (−{ $cost } health)
button-costs-more = { $name } (−{ $cost } health, maybe more)
button-may-cost = { $name } (may cost health)
move-explore = Explore
    .does = **Explore** walks towards unseen ground until an enemy appears.
move-stairs = Stairs
    .does = **Stairs** walks to the stairs and goes down.
move-finish = Finish
    .does = **Finish** stands and fights for you, for several turns.
move-trade = Trade
    .does = **Trade** attacks the weakest enemy in reach, turn after turn.
    .against = **Trade** attacks { $enemy } turn after turn, to slay it.
move-hold = Hold
    .does = **Hold** waits several turns for the enemies to come closer.
verb-move = Step { $way }
verb-attack = Attack { $way }

## Look

look = Look: explain map and enemies
look-title = Floor { $depth }, after { $turn } { $turn ->
        [one] turn
       *[other] turns
    }
look-picture = A map of floor { $depth }, with { $count } numbered { $count ->
        [one] enemy
       *[other] enemies
    }.
look-enemy = { $name } with { $health }, { $where }.
look-hurt = { $health } of { $full } health
look-unhurt = { $health } health
intent-lands = After your move, { $blow } deals { $amount } damage on its marked tiles.
intent-strikes = { $amount ->
        [0] It can strike you this turn.
       *[other] It can strike you this turn, for up to { $amount } damage.
    }
intent-rests = It rests this turn.
intent-mired = It stands in the Mire.
shell-guards = Its shell faces you.
shell-faces = Its shell faces { $way }.
vitals = You have { $attack } attack and { $defence } defence. { $cost ->
        [none] You are at level { $level }, the highest.
       *[other] You are at level { $level }, with { $xp } of the { $cost } XP that the next level takes.
    }

## Offers

welcome = Fight your way down { $floors } floors and slay the Sin Lord.
welcome-newcomer = Nothing moves until you do, and the board tells you what each move will cost.
prompt-floor = To go on, you must sign this floor's deal. It lasts for the whole run.
prompt-level = Sign one of these deals for the rest of the run, or refuse both.
ahead = The floors below will force { $deals }, in that order.
read = Read what signing would change
sign = Sign { $deal }
refuse = Refuse both
refuse-note = The level gives you nothing else.
deal-heading = { $deal } (a deal of { $sin })
deal-clauses =
    Gain: { $gain }
    Price: { $price }
contract-title = The contract of floor { $depth }
contract-note = Submit to sign. It binds you for the rest of the run, and there is no other way on.
offers-title = Level { $level }: two offers
offers-answer = Your answer
signing = If you sign it:
signing-health = Your health goes from { $from } to { $to }.
signing-maximum = Your maximum health goes from { $from } to { $to }.
signing-attack = As you stand now, your attack goes from { $from } to { $to }.
signing-defence = As you stand now, your defence goes from { $from } to { $to }.
signing-next = On your next turn: { $forecast }
signing-plain = { $held ->
        [0] Your health, attack and defence stay as they are for now.
       *[other] Your health, attack and defence stay as they are for now, and you keep { $deals }.
    }
pair-kills = Each enemy that { $first } kills also sets off the gain of { $second }.
pair-cleave = The attack that { $first } adds also reaches every enemy that { $second } cleaves.
pair-every-blow = With both { $first } and { $second }, every blow that lands costs you health, whether or not it kills.
pair-killing-blow = The extra action from { $first } has the extra attack from { $second }.
pair-first-blow = { $first } and { $second } both act on your blow at an unhurt enemy.
pair-still = { $first } and { $second } both reward a turn without a step.
pair-restless = { $first } rewards standing still, but { $second } takes health if you do so for long.
pair-held = { $first } can keep you from stepping away while { $second } takes your health.
pair-no-retreat = { $first } forbids most of the steps that { $second } would charge you for.
pair-armour = The defence that { $first } gives makes up for what { $second } takes.
pair-lunge = The lunge of { $second } has the reach of { $first }.
pair-knockback = An enemy that { $second } knocks back from beside you lands within the reach of { $first }.

## The deals held

deals = Show my deals
deals-title = Your deals
deals-count = You have signed { $deals } { $deals ->
        [one] deal
       *[other] deals
    }. A deal lasts for the whole run.
deals-floor = { $heading }, forced on floor { $depth }
deals-level = { $heading }, chosen on floor { $depth }
deals-foreclosed = { $heading }: only its price is left
deals-ahead = { $heading }, to come on floor { $depth }

## The end

end-title-death = 🪦 Your debts are called in
end-title-victory = 👑 The Sin Lord is slain
end-title-playing = 🏳️ You turn back
end-left = You gave up on floor { $depth } of { $floors }.
end-won = You slew the Sin Lord with { $health } of { $most } health left. Your soul is your own, small print aside.
end-killed = You were killed by { $cause } on floor { $depth } of { $floors }.
end-fell = You died on floor { $depth } of { $floors }.
end-undone = Without the price of { $deal }, you would have lived through that turn.
end-lord = The Sin Lord had { $health } of { $most } health left.
end-totals = The run took { turns }, with { kills }, and reached level { $level }.
end-signed = { $deals } { $deals ->
        [one] deal
       *[other] deals
    } signed
end-floor = Floor { $depth }: { $deals }
ledger = **The ledger of your deals**
ledger-deal = **{ $deal }** { $entries }.
ledger-healed = gave { $amount } health
ledger-grown = added { $amount } maximum health
ledger-dealt = dealt { $amount } damage
ledger-prevented = prevented { $amount } damage
ledger-used = helped { $amount ->
        [one] once
       *[other] { $amount } times
    }
ledger-bled = took { $amount } health
ledger-shrunk = took { $amount } maximum health
ledger-blunted = weakened your blows by { $amount } damage
ledger-xp = took { $amount } XP
ledger-forbade = forbade a move on { $amount } { $amount ->
        [one] turn
       *[other] turns
    }
ledger-nothing = gave and took nothing
ledger-enemies = Enemies took { $amount } health.
ledger-terrain = Terrain took { $amount } health.
ledger-stairs = The stairs gave { $amount } health.
card-ledger = My { $deals } { $deals ->
        [one] deal
       *[other] deals
    } { $entries }.{ $end ->
        [undone] { " " }A price cost me my life.
        [victory] { " " }It was worth it.
        [death] { " " }It was not enough.
       *[other] { "" }
    }
fights = { $count ->
        [one] **Your costliest fight**
       *[other] **Your { $count } costliest fights**
    }
fight = Floor { $depth }, from turn { $turn }: you lost { $lost } health, and { $cause } took the most.
fight-replay = Replay fight { $number }
chart-legend = The chart shows health (red) and maximum health (dashed) turn by turn. Each numbered line begins a floor, and { $signed } is a deal signed.
chart-description = A chart of health over { turns }, from { $first } health at the start to { $last } on floor { $depth }.

## Replays

replay-lost = This turn lost { $lost } health.
replay-lost-several = These turns lost { $lost } health, and the first of them was forecast to lose { $first ->
        [0] none
       *[other] { $first } health
    }.
replay-better = By the forecast, { $moves } would have lost { $least ->
        [0] no
       *[other] only { $least }
    } health on that turn.
replay-least = By the forecast, no other move would have lost less on that turn.

## The book of deals

book = Book of deals
book-count = You have signed { $signed } of the { $all } deals, and won with { $won } of them.
book-runs = { $deal } ({ $runs } { $runs ->
        [one] run
       *[other] runs
    })
book-won = Won with
book-signed = Signed, with no win yet
book-died = Died of
book-unsigned = Never signed
book-next = Try next: { $deal }

## Help

help-title = Bargain: how to play
help =
    Fight your way down { $floors } floors and slay the Sin Lord. You grow only by signing deals, and each has a gain and a price. Every floor forces one deal on you. Kills earn XP, and every level offers two more deals, which you may refuse.

    In a turn you step, attack or wait. Then blows land on any marked tiles. Then each enemy attacks if it is beside you, and steps closer if it is not. There are no dice: a blow deals attack less defence, and at least { $least } damage.
help-halls = Each floor has its own terrain and its own elite enemy. As the Sin Lord weakens, he takes back the gains of the deals that you have used most.
help-buttons-title = Bargain: the buttons
help-buttons =
    - An arrow steps that way, or attacks an enemy in reach.
    - **{ button-wait }** lets a turn pass.
    - **{ button-move }** moves you towards an enemy that a long reach could already hit.
    - **{ look }** shows a large map with its key, each enemy, your figures and your deals.
    - { move-explore.does }
    - { move-stairs.does }
help-fight-moves =
    - { move-hold.does }
    - { move-finish.does } It stops before any turn that is forecast to hurt.
    - { move-trade.does } Its button gives the cost.
help-forecast =
    The sentences above the map say what each move will do. A move that they leave out costs no health. A red button costs health, and one marked { button-fatal } costs your life. If something out of sight could change an outcome, the board says so.
help-legend-title = Bargain: reading the board
help-legend =
    { $hero } You.
    { $wall } A wall.
    { $marked } A marked tile. Whoever is on it after your move is struck.
    { $visible } Ground in sight.
    { $remembered } Ground out of sight, where an enemy may be hidden.
    { $unseen } Ground that you have not seen.
    { $stairs } The stairs, which heal { $healing } health.
    { $locked } The stairs, locked while an enemy is in view.
help-badges = An enemy has 3 green pips when unhurt, and 1 pip at half health or less. { strikers-badged } One in a frame stands on the floor's terrain.
help-striker = { $tile } An enemy that can strike this turn.
help-beasts = Bargain: the enemies
help-beast = It has { $health } health and deals { $damage } damage.
help-elites = Bargain: each sin's elite
help-terrain = Each sin's terrain, which treats enemies as it does you
