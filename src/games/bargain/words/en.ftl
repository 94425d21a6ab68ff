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
    .trait = weak, rarely alone
name-ogre = Ogre
    .trait = rests every other turn
name-hound = Hound
    .trait = fast, bites on the run
name-scorpion = Scorpion
    .trait = marks a line of { $stingLength }
name-ooze = Ooze
    .trait = splits into { $grubs } grubs
name-grub = Grub
    .trait = what is left of an ooze
name-lantern = Lantern
    .trait = bursts for { $burst } when slain
name-crab = Crab
    .trait = takes { $throughShell } from the front
name-wraith = Wraith
    .trait = drifts through walls
name-vampire = Vampire
    .trait = heals { $drain } as it feeds
name-reaper = Reaper
    .trait = marks all around it
name-peacock = Peacock
    .trait = other kinds hit +{ $rally }
name-miser = Miser
    .trait = those near it take { $shield } less
name-siren = Siren
    .trait = marks you and your corners
name-viper = Viper
    .trait = fast, marks a line of 2
name-hog = Hog
    .trait = gains { $gorge } at each death
name-bull = Bull
    .trait = marks its whole line
name-snail = Snail
    .trait = slow, shelled in front
name-lord = Sin Lord
    .trait = { $lordClaws ->
        [0] marks great blows
       *[other] claws, then marks
    }
name-sting = Scorpion's sting
name-sweep = Reaper's sweep
name-song = Siren's song
name-fang = Viper's fang
name-charge = Bull's charge
name-burst = Lantern's burst
name-cross = Sin Lord's cross
name-star = Sin Lord's star
name-inferno = Sin Lord's inferno
name-hero = Your blow
name-shell = shell
strikes = { $by ->
        [rat] bites
        [ogre] clubs
        [hound] bites
        [scorpion] stings
        [ooze] burns
        [grub] nips
        [lantern] scalds
        [crab] pinches
        [wraith] chills
        [vampire] drains
        [reaper] reaps
        [peacock] pecks
        [hog] gores
        [snail] crushes
        [lord] claws
       *[other] hits
    }

## Terrain

terrain = { $name }: { $rule }
name-dais = Dais
    .rule = blows from it deal +{ $dais }
name-snare = Snare
    .rule = deals { $snare } to the first on it
name-silk = Silk
    .rule = a step onto it slides on
name-mirror = Mirror
    .rule = blows on it hurt +{ $mirror }
name-maw = Maw
    .rule = deals { $maw } if you stay on it
name-ember = Ember bed
    .rule = a step onto it deals { $ember }
name-mire = Mire
    .rule = nobody attacks from it

## Deals

sin-pride = Pride
name-glass-crown = Glass Crown
    .lure = One blow should be enough for the likes of you. Do try not to need a second.
    .gain = Your blows deal +{ $bonus } to unhurt enemies.
    .price = −{ $health } maximum health.
name-disdain = Disdain
    .lure = Why should they stand so near you? And what could they possibly teach you?
    .gain = Hitting an unhurt enemy knocks it back a tile, or deals +{ $slam } if it has no room.
    .price = Each kill gives { $xp } less XP.
    .price-revised = Your blows deal −{ $amount } to hurt enemies.
name-never-yield = Never Yield
    .lure = Let them break upon you. Nobody will ever see your back.
    .gain = +{ $defence } defence.
    .price = You cannot step away from an enemy beside you, except off a marked tile.

sin-greed = Greed
name-long-arm = Long Arm
    .lure = Nothing will be out of your reach again. You would not leave any of it behind?
    .gain = Your blows reach { $tiles } tiles in a straight line.
    .price = You cannot take the stairs until you have explored the whole floor.
    .price-revised = Your blows deal −{ $amount } to an enemy beside you.
name-blood-money = Blood Money
    .lure = Every corpse has a coin in its mouth. I take my cut at the stairs.
    .gain = A kill leaves you holding a coin, which pays off { $worth } damage of the next blow you take.
    .price = The stairs heal { $healing } less.
    .price-revised = −{ $amount } defence while you hold no coin.
name-usury = Usury
    .lure = Have all the life you like, today. The rate is very reasonable.
    .gain = +{ $health } health and maximum health.
    .price = Every { $every } turns you lose { $interest } maximum health.

sin-lust = Lust
name-headlong = Headlong
    .lure = Run to them. It is only the parting that hurts.
    .gain = You lunge: a step also strikes the enemy it brings within reach straight ahead.
    .price = Stepping away from an enemy beside you costs { $cost } health.
name-bare-skin = Bare Skin
    .lure = They will not be able to look away. You will not be needing that armour.
    .gain = One blow in every { $every } charms its target, which loses its next turn.
    .gain-revised = One blow in every { $every } charms its target, which loses its next turn and its mark.
    .price = −{ $defence } defence.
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
    .gain = Your blows deal +{ $bonus } to enemies with { $from } or more health.
    .price = You cannot attack an enemy while a healthier one stands beside you.
name-spite = Spite
    .lure = If one must fall, why should its friends be spared? Why should you?
    .gain = An enemy's death deals { $splash } to the enemies on the 8 tiles around it.
    .price = Each blow of yours that kills costs { $cost } health.
name-stolen-fire = Stolen Fire
    .lure = Their strength would look better on you. But oh, how it stings to see them together.
    .gain = After a blow that kills, you have +{ $bonus } attack for your next blow.
    .price = Each turn that ends with { $crowd } or more enemies beside you costs { $cost } health.

sin-gluttony = Gluttony
name-devour = Devour
    .lure = Everything down here is edible. You will find it hard to stop.
    .gain = Each kill heals { $healing }.
    .price = You lose { $cost } health every { $every } turns without a kill.
name-bloat = Bloat
    .lure = There could be so much more of you. So much more to hit.
    .gain = +{ $health } health and maximum health.
    .price = Marked blows deal +{ $extra } to you.
name-banquet = Banquet
    .lure = A table is laid on every landing. Do not ask whose flesh it is.
    .gain = You heal in full, now and whenever you take the stairs.
    .gain-revised = You heal { $healing }, now and whenever you take the stairs.
    .price = Taking the stairs costs { $health } maximum health.
    .price-revised = −{ $amount } attack while you have more than half your health.

sin-wrath = Wrath
name-blood-price = Blood Price
    .lure = This blade must drink each time it is swung. It does not mind from whom.
    .gain = +{ $attack } attack.
    .price = Each blow that leaves its target alive costs { $cost } health.
name-red-mist = Red Mist
    .lure = Hit all of them. Hit them now. Patience is for people who are not angry.
    .gain = You cleave: a blow that lands also deals your attack to every other enemy on the 8 tiles around you.
    .price = With an enemy in view, you cannot wait or swing at nothing.
name-grudge = Grudge
    .lure = No wound will go unanswered. It will eat at you, of course.
    .gain = An enemy takes { $thorns } whenever it attacks you, except by a marked blow.
    .price = You lose { $cost } health every { $every } turns with an enemy in view.

sin-sloth = Sloth
name-dead-weight = Dead Weight
    .lure = Let them come to you, and simply fall on them. Running is so tiring.
    .gain = +{ $attack } attack if you did not move last turn.
    .price = With an enemy in view, moving two turns in a row costs { $cost } health.
name-deep-roots = Deep Roots
    .lure = Stay. Grow some bark. You will be quite worn out if you get up.
    .gain = +{ $defence } defence if you did not move last turn.
    .price = −{ $attack } attack if you moved last turn.
name-tomorrow = Tomorrow
    .lure = Dying can wait. So can bettering yourself.
    .gain = Once a floor, what would kill you leaves you with { $health } health instead.
    .price = Each level costs { $xp } more XP.
    .price-revised = −{ $amount } maximum health, and each level costs { $xp } more XP.

status-hunger = hunger in { $turns }
status-coin = coin in hand
status-due = due in { $turns }
status-charm = { $blows ->
        [one] next blow charms
       *[other] charms in { $blows } blows
    }
status-restless = move or bleed
status-spent = spent
status-ready = ready
status-seethes = seethes in { $turns }

## What happened

before = Before: { $older }
event-wait = You wait.
event-swing = You swing at nothing.
event-step = You step { $direction ->
        [n] up
        [e] right
        [s] down
       *[w] left
    }.
event-walk = You walk { $amount } { $amount ->
        [one] step
       *[other] steps
    }.
event-stairs-found = You find the stairs.
event-descend = { $amount ->
        [0] You take the stairs.
       *[other] You take the stairs and heal { $amount }{ $credit }.
    }
event-level = You reach level { $amount }.
event-sign = You sign { $cause }.
event-refuse = You refuse both deals.
event-hurt = { $cause } { strikes } you for { $amount }{ $credit }.
event-wound = { $cause } hits { $enemy } for { $amount }{ $credit }.
event-slay = { $cause } slays { $enemy }{ $credit }.
event-coming = { $cause } is coming.
event-misses = { $cause } misses you.
event-wakes = { $enemy } wakes: { $trait }.
event-slips = { $enemy } slips out of sight.
event-splits = { $enemy } splits.
event-feeds = { $enemy } heals to { $amount }.
event-phase = Sin Lord enters phase { $amount } and calls { $escort }.
event-forecloses = Sin Lord takes back the gain of { $cause }.
event-costs = { $cause } costs you { $amount }.
event-heals = { $cause } heals you { $amount }.
event-grows = { $cause } adds { $amount } maximum health.
event-shrinks = { $cause } takes { $amount } maximum health.
event-pays = { $cause } pays off { $amount } damage.
event-reprieves = { $cause } puts off your death: { $amount } health.
event-charms = { $cause } charms { $enemy }.
event-knocks = { $cause } knocks { $enemy } back.
event-lunges = { $cause } carries you into a lunge.
event-quickens = { $cause } lets you act again.

## Refusals

halt-in-fight = Not with an enemy in view.
halt-marked = Not while a marked blow is about to land.
halt-explored = There is nothing left to explore.
halt-no-way = You know no way to any stairs.
halt-forbidden = { $cause } forbids it. { $price }
halt-fatal = The next step would kill you: { $cause }.
halt-unsettled = This fight is not settled yet.
refused-mire = Nobody attacks from the mire.
refused-enemy = { $enemy } is in the way.
refused-wall = A wall is in the way.
refused-locked = The stairs are locked while an enemy is in view.
refused-toll = This floor's deal must be signed first.
refused-offer = An offer is waiting. Sign one deal or refuse both.
refused-over = This run is over.
refused-move = That is not a move you can make now.

## The board

board-title = Floor { $depth }/{ $floors }: { $sin }
welcome = Go down { $floors } floors and slay the Sin Lord. Nothing moves until you do, and a fight's last line shows what each button will cost you.
vitals = Attack { $attack } · Defence { $defence } · Lv { $level } · XP { $cost ->
        [none] max
       *[other] { $xp }/{ $cost }
    }
counter = { $name }: { $status }
counter-lord = Sin Lord: phase { $phase } of { $phases }
counter-foreclosure = He will take back { $deal }
ahead = Forced below: { $deals }
look = Look
look-title = Turn { $turn }
toll-on-the-way = { $deal } may hurt as you walk.
prompt-floor = Sign this deal to go on.
prompt-aim = Pick a way to attack, or 🎯 to go back.
intent-lands = hits its mark for { $harm }
intent-rests = rests
intent-mired = stuck in the mire
intent-marks = marks
intent-strikes = { strikes } { $harm }
intent-follows = follows and { $blow }
intent-if-still = { $blow } if you stay
intent-runs-or = runs or { $blow }
intent-runs = runs at you
intent-chases-or = chases or { $blow }
intent-chases = chases
shell-guards = guarding
shell-faces = faces { $way }
forecast-safe = safe
forecast-slay = slay
forecast-death = DEATH
forecast-reprieve = REPRIEVE
ban = { $deal } forbids { $what }.
ban-wait = waiting
ban-stairs = the stairs until you have explored
journey-explore = Explore
journey-stairs = Stairs
journey-finish = Finish
journey-trade = Trade
journey-hold = Hold
verb-move = Step { $way }
verb-attack = Attack { $way }
verb-wait = Wait

## Contracts

deals = Deals
read = Read the { $contracts ->
        [one] contract
       *[other] contracts
    }
sign = Sign { $deal }
refuse = Refuse both
refuse-note = The level gives you nothing else.
deal-heading = { $deal } ({ $sin })
deal-clauses =
    Gain: { $gain }
    Price: { $price }
toll-title = The toll of floor { $depth }
toll-note = Submit to sign. It binds you for the rest of the run, and there is no other way on.
offers-title = Level { $level }: two offers
offers-answer = Your answer
deals-title = Your deals
deals-count = { end-signed }, each binding until the run ends.
deals-floor = { $heading }, forced on floor { $depth }
deals-level = { $heading }, chosen on floor { $depth }
deals-foreclosed = { $heading }: only its price is left
deals-ahead = { $heading }, to come on floor { $depth }

## The end

ledger = The ledger: gave / cost
ledger-healed = +{ $amount } health
ledger-dealt = +{ $amount } damage
ledger-served = { $amount } { $amount ->
        [one] use
       *[other] uses
    }
ledger-bled = −{ $amount } health
ledger-blunted = −{ $amount } damage
ledger-xp = −{ $amount } XP
ledger-bound = { $amount } { $amount ->
        [one] turn
       *[other] turns
    } bound
ledger-nothing = nothing
story = { $deals } { $deals ->
        [one] deal
       *[other] deals
    } gave { $dealt } damage and { $healed } health, and took { $bled } health{ $end ->
        [undone] , and one of them my life.
        [victory] . It was worth it.
       *[other] . It was not enough.
    }
end-title-death = 🪦 Your debts are called in
end-title-victory = 👑 The Sin Lord is slain
end-title-playing = 🏳️ You turn back
end-left = You left on floor { $depth } of { $floors }.
end-won = You slew the Sin Lord with { $health } of { $most } health left. Your soul is your own, small print aside.
end-killed = Killed by the { $cause }, on floor { $depth } of { $floors }, the floor of { $sin }.
end-own-deal = Killed by your own deal, { $cause }, on floor { $depth } of { $floors }, the floor of { $sin }.
end-lord = The Sin Lord had { $health } of { $most } health left.
end-totals = { turns }, { kills }, level { $level }.
end-signed = { $deals } { $deals ->
        [one] deal
       *[other] deals
    } signed
end-floor = Floor { $depth }: { $deals }

## Help

help-title = Bargain: how to play
help =
    Go down { $floors } floors and slay the Sin Lord. Deals are your only way to grow: each floor forces one, and each level offers two.
    You act, marked blows land, then each enemy attacks if beside you and steps closer if not. A blow deals attack less defence, at least { $least }.

    ⬆️ step ⚔️ attack ⏳ wait 🎯 aim freely
    Explore and Stairs cross quiet ground at once.
help-legend-title = Bargain: reading the board
help-legend =
    { $hero } you { $wall } wall
    { $marked } marked: hits anyone next turn
    { $visible } in sight { $remembered } remembered { $unseen } unseen
    { $stairs } stairs, heal { $healing } { $locked } shut in a fight
    A red button costs health, 🪦 your life.
    The last line gives each arrow's cost, and • a wait's. ? means that unseen ground could change it.
    "Chases or bites" bites if you step up to it.
help-badges = Three pips: unhurt. One: half or less. ! winds up a blow. A frame: it stands on the floor's terrain.
help-halls = Finish deals the blows that are settled and cost nothing. Trade hits one enemy until it falls, at the cost shown. Hold waits for the enemy to come. The Sin Lord takes back the deals that served you best.
help-beasts = Enemies (health, damage)
help-beast = { $name } ({ $health }, { $damage }): { $trait }
help-elites = Each sin's elite
help-terrain = Each sin's terrain, for enemies too
