### The game of vaults

## The title, the menu and the result

vault-title = Vaults
vault-about = Open ten vaults to win the Crown of the Deep. Each is locked with a sum.
vault-controls = Press where you want to go, or use the arrow keys.
vault-keys = Arrows dig and step. In a vault, + − * / or Space choose, U undoes, H buys a hint, and Esc leaves.
vault-begin = Dig
vault-map = The cave. Arrow keys dig and step.
vault-menu = Menu
vault-resume = Go on
vault-new-cave = New cave
vault-restart-question = Begin again?
vault-restart-warning = This cave, and all that you have won in it, will be gone.
vault-restart = Begin again
vault-keep = Keep it
vault-failed = That move could not be played.
vault-result = Your result
vault-won = The Crown of the Deep is yours!
vault-won-story = The cave goes on, and so do its vaults.
vault-dig-on = Dig on
vault-result-unaided = Opened at the first visit, with no hint: { $unaided } of { $opened }
vault-result-hardest = Hardest vault: { $rating } of 100
vault-result-steps = Steps and blows: { $steps }

## The status line and the buttons. They share a narrow screen, so keep them short.

vault-hearts =
    { $most ->
        [one] { $hearts } of { $most } heart
       *[other] { $hearts } of { $most } hearts
    }
vault-ore = { $ore } ore
vault-progress = { $opened } of { $all } vaults
vault-progress-after =
    { $opened ->
        [one] { $opened } vault
       *[other] { $opened } vaults
    }
vault-target = Target { $target }
vault-leave = Leave
# The button that tells more of a hint.
vault-more = More
vault-hint-price = Hint for { $price } ore
# For a screen reader. $tiles is a list of vault-neighbour.
vault-holding = You hold { $value }. Next to you: { $tiles }.
vault-holding-alone = You hold { $value }.
vault-neighbour = { $tile } { $direction }

## What the vaults hold

vault-gains = What the vaults hold
vault-gain-name =
    { $gain ->
        [pick] Pick
        [lamp] Lamp
        [boots] Boots
        [charm] Charm
        [lens] Lens
        [cloak] Cloak
        [crown] Crown
       *[gem] Gem
    }
vault-gain-effect =
    { $gain ->
        [pick] Rock and ore take one blow less.
        [lamp] You see two tiles further.
        [boots] You no longer slide on ice, or wade in pools.
        [charm] You have two more hearts.
        [lens] Hints cost half as much ore.
        [cloak] Only lava still hurts you.
        [crown] It wins the run.
       *[gem] It is one more jewel for your crown.
    }
vault-gain-won = { $name }, won. { $effect }
vault-gain-next = Next: { $name }. { $effect }
vault-gain-later = Vault { $number }: { $name }. { $effect }
vault-opened =
    { $gain ->
        [pick] The vault opens! You find a better pick.
        [lamp] The vault opens! You find a brighter lamp.
        [boots] The vault opens! You find spiked boots.
        [charm] The vault opens! You find a charm.
        [lens] The vault opens! You find a lens.
        [cloak] The vault opens! You find a thick cloak.
        [crown] The last vault opens! You find the Crown of the Deep.
       *[gem] The vault opens! You find a gem.
    } { $effect }

## What to do next. Each $way is a vault-way.

# It follows a distance, or the order to dig.
vault-way =
    { $way ->
        [north] north
        [north-east] north-east
        [east] east
        [south-east] south-east
        [south] south
        [south-west] south-west
        [west] west
       *[north-west] north-west
    }
vault-dig-first = Dig { $way }, through the ore, to the vault's door.
vault-ore-buys = Ore buys hints. Mine more if you like, and then go in by a door.
vault-go-in = Go in by any door.
# The distance is never less than 8 tiles.
vault-next = The next vault is { $tiles } tiles { $way }.
vault-last = The last vault is { $tiles } tiles { $way }.
vault-beyond = The run is won, and the world goes on: there is a vault { $tiles } tiles { $way }.
vault-on-the-way = Mine on the way, and keep off ground marked red.

## Inside a vault

vault-first-move = You hold { $value }. Choose an operation, and step on a number. Spend them all to make { $target }.
vault-first-onward = Now you hold { $value }. Go on to make { $target }, or walk back to undo.
vault-task = Spend every operation, and end on { $target }.
vault-missed = That makes { $value }, not { $target }. Walk back the way you came.
vault-dead-end = There is no way on. Walk back the way you came.
vault-too-little-ore = A hint costs { $price } ore. You can leave, mine some and come back.
vault-taken-back =
    { $count ->
        [one] Your last move cannot win, so it is taken back.
       *[other] Your last { $count } moves cannot win, so they are taken back.
    }
vault-left = The vault will wait. Walk on, and your compass will find another.

## What happens in the cave

vault-sighted = A vault!
vault-walked-away = You leave that vault behind.
vault-blows =
    { $count ->
        [one] One more blow.
       *[other] { $count } more blows.
    }
vault-waded = You wade in.
vault-slid = You slide.
vault-edge = The world ends here.
vault-wall = This wall will not break. A vault has a door on each side.
# $find is a vault-find.
vault-collected =
    { $effect ->
        [light] Collected: { $find }. You see further.
        [strength] Collected: { $find }. Rock gives at one blow.
        [grip] Collected: { $find }. Your step is sure.
       *[none] Collected: { $find }.
    }
# $theme is a vault-theme.
vault-ahead = Ahead: { $theme }.
vault-ahead-variant = Ahead: { $theme }, of an unusual kind.
vault-hurt =
    { $hazard ->
        [lava] The lava burns.
        [icy-water] The water is freezing.
        [flame] The flame scorches.
        [cactus] The cactus pricks.
       *[shard] The shards cut.
    } { $hearts ->
        [one] You lose a heart.
       *[other] You lose { $hearts } hearts.
    }
vault-healed = You get a heart back.
vault-fainted =
    { $ore ->
        [0] You faint, and wake some way back.
       *[other] You faint, and wake some way back, with { $ore } ore less.
    }

## Why a pressed walk goes nowhere

vault-press-in-vault = Press a number next to you. To go elsewhere, leave the vault first.
vault-press-hazard = That ground hurts. To step in anyway, press it from beside it.
vault-press-wall = That wall will not break.
vault-press-slippery = It is too slippery to stop there safely.
vault-press-blocked = There is no safe way there. To cross ground marked red, press it from beside it.

## Names. A maker's own theme, ore or item is shown as it is written, unless it is given a line here.

vault-theme =
    { $name ->
        [crystal] crystal
        [desert] desert
        [fire] fire
        [ice] ice
        [rainforest] rainforest
        [reef] reef
       *[other] { $name }
    }
vault-find =
    { $name ->
        [amethyst] amethyst
        [boots] boots
        [copper] copper
        [diamond] diamond
        [emerald] emerald
        [fossil] fossil
        [fruit] fruit
        [gold] gold
        [lantern] lantern
        [opal] opal
        [pearl] pearl
        [pick] pick
        [relic] relic
        [ruby] ruby
        [salt] salt
        [sapphire] sapphire
        [silver] silver
        [sulphur] sulphur
       *[other] { $name }
    }
# An operation, or the shape of a board.
vault-kind =
    { $name ->
        [addition] addition
        [subtraction] subtraction
        [multiplication] multiplication
        [division] division
        [blocks] blocks
        [crosses] crosses
        [diamonds] diamonds
        [rings] rings
        [corridors] corridors
        [mirrors] mirrors
       *[pinwheels] pinwheels
    }

## What the game has learnt of the player. Each $names is a list.

vault-beliefs = What the cave makes of you
vault-rating = New vaults are rated about { $rating } of 100.
vault-record = You have won { $unaided } of { $all } unaided.
vault-likes-kinds = Vaults that you like: { $names }.
vault-avoids-kinds = Vaults that you walk away from: { $names }.
vault-likes-ground = Ground that draws you: { $names }.
vault-avoids-ground = Ground that you keep away from: { $names }.
vault-likes-finds = Finds that you go after: { $names }.
# Each of these $names is a vault-feature.
vault-likes-features = What draws you in any ground: { $names }.
vault-avoids-features = What puts you off in any ground: { $names }.
vault-feature =
    { $feature ->
        [caves-caverns] caverns
        [caves-halls] great halls
        [caves-rooms] square rooms
        [caves-maze] mazes
        [caves-terraces] terraces
        [caves-galleries] galleries
        [caves-boulders] boulders
        [caves-cells] honeycombs
        [colour-red] red floors
        [colour-orange] orange floors
        [colour-yellow] yellow floors
        [colour-green] green floors
        [colour-teal] teal floors
        [colour-blue] blue floors
        [colour-purple] purple floors
        [colour-pink] pink floors
        [colour-grey] grey floors
        [shade-low] dark floors
        [shade-high] pale floors
        [flora-flame] flames
        [flora-pine] pines
        [flora-tree] trees
        [flora-cactus] cacti
        [flora-shard] shards
        [flora-coral] coral
        [flora-mushroom] mushrooms
        [texture-cracked] cracked rock
        [texture-faceted] faceted rock
        [texture-strata] layered rock
        [texture-mossy] mossy rock
        [texture-pebbled] pebbles
        [veins-threads] ore in threads
        [veins-nuggets] ore in nuggets
        [veins-seams] ore in seams
        [veins-pockets] ore in pockets
        [openness-low] tight caves
        [openness-high] open caves
        [tunnels-low] narrow tunnels
        [tunnels-high] wide tunnels
        [pools-low] few pools
        [pools-high] many pools
        [growth-low] few plants
        [growth-high] many plants
        [richness-low] little ore
        [richness-high] much ore
        [hardness-low] soft rock
        [hardness-high] hard rock
        [light-low] darkness
        [light-high] bright light
        [slipperiness-low] firm floors
        [slipperiness-high] slippery floors
       *[other] { $feature }
    }
vault-nothing-known = Nothing else stands out yet.

## In a terminal. The keys stay the same in every language.

vault-terminal-welcome = Open ten vaults to win the Crown of the Deep.
vault-terminal-keys = arrows dig  . wait  g gains  t tiers  p learning  s save  R reload  q quit
vault-terminal-keys-inside = arrows step  + - * / or Tab choose  u undo  ? hint  e exit  s save  q quit
vault-terminal-ore = { $ore } ore, { $price } a hint
vault-terminal-place = seed { $seed } at { $position }
vault-terminal-variant = { $theme }, of an unusual kind
vault-terminal-panel = Vault
vault-terminal-rated = rated { $rating }
vault-terminal-holding = You hold { $value }
vault-terminal-spend = Spend
vault-terminal-learning =
    { $state ->
        [on] Learning is on.
       *[off] Learning is off.
    }
vault-terminal-resumed = Resumed { $file }.
vault-terminal-resumed-own = Resumed { $file }, with its own themes and taste.
vault-terminal-saved = Saved { $file }.
vault-terminal-saved-beside = Saved { $file }, since another program has changed { $wanted }.
vault-terminal-not-saved = Not saved: { $error }
vault-terminal-not-saved-quit = Not saved (q quits anyway): { $error }
vault-terminal-save-question = Save this game? y saves and quits, n quits, Esc plays on.
vault-terminal-reload-question = Press it again to go back to the last save.
vault-terminal-reloaded = Back at { $file }.
vault-terminal-no-save = There is no save to go back to.
vault-terminal-not-loaded = Not loaded: { $error }
