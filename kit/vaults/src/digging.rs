//! The rules outside a vault: hazards, finding vaults, going in, and walking away.

use tile_world::game::{self, Event::Collected, Press};
use tile_world::taste::Reception;
use tile_world::terrain::{Kind, Site, Visibility};
use tile_world::{Direction, Position, Rect};

use crate::expedition::Visit;
use crate::vault::{self, Status};
use crate::{Action, Event, Expedition};

/// A digger this far from a vault's centre has walked away from it. That is out of sight with the best lamp.
const AWAY: u64 = 24;
/// The compass passes over a vault that is nearer than this, so that the way to the next crosses a few themes.
const LEAST_LEG: u64 = 48;
/// How far the compass looks, which is many vaults away.
const COMPASS_RADIUS: u16 = 2000;

impl Expedition {
    pub(crate) fn dig(&mut self, action: Action) {
        let from = self.world.position();
        let action = match action {
            Action::Go(way) => game::Action::Go(way),
            Action::Follow(way, press) => game::Action::Follow(way, self.intent(press)),
            Action::Wait => game::Action::Wait,
            _ => return,
        };
        self.events.extend(self.world.act(action).iter().cloned().map(Event::Ground));
        if self.world.position() != from {
            self.heal();
            self.notice_leaving(from);
            self.enter();
            self.take_damage();
        }
    }

    /// What a press says of the player. Within 45° of the compass, it says only that they follow the compass.
    fn intent(&self, press: Press) -> Press {
        let by_compass = Press { goal: self.state.goal, ..press };
        let ((px, py), (cx, cy)) = (press.towards(), by_compass.towards());
        let [px, py, cx, cy] = [px, py, cx, cy].map(i128::from);
        let along = (px * cx).saturating_add(py * cy);
        let aside = (px * cy).saturating_sub(py * cx).saturating_abs();
        if along > aside { by_compass } else { press }
    }

    /// An item that has no other use gives a heart back.
    fn heal(&mut self) {
        let heals = |event: &game::Event| match event {
            Collected(find) => find.effect().is_none() && !self.is_ore(find.name()),
            _ => false,
        };
        let (hearts, most) = self.hearts();
        if hearts < most && self.world.events().iter().any(heals) {
            self.state.hearts += 1;
            self.events.push(Event::Healed);
        }
    }

    /// A hazard hurts only once. So even a digger that faints has made some way, and no lake can shut a vault off.
    fn take_damage(&mut self) {
        let at = self.world.position();
        let Some(hazard) = self.hazard(self.world.tile(at)) else { return };
        self.world.place(at, Kind::Floor);
        self.state.hearts = self.state.hearts.saturating_sub(self.harm(hazard));
        self.events.push(Event::Hurt(hazard, self.harm(hazard)));
        if self.state.hearts == 0 {
            let lost = self.ore() / 2;
            self.spend_ore(lost);
            self.state.hearts = self.hearts().1;
            self.world.teleport(self.state.camp);
            self.events.push(Event::Fainted(lost));
        }
    }

    /// The door of a shut vault leads straight to the start of its board, or to where the last hint was bought.
    fn enter(&mut self) {
        let at = self.world.position();
        let Some(index) = self.state.vaults.iter().rposition(|vault| vault.room().contains(at)) else { return };
        let vault = &mut self.state.vaults[index];
        if vault.is_open() {
            return;
        }
        let side = Direction::ALL.into_iter().min_by_key(|&side| vault.doorstep(side).distance_squared(at));
        let side = side.expect("there are four");
        if vault.status == Status::Seen {
            vault.status = Status::Entered;
        }
        self.world.teleport(vault.position_of(vault.round().game().cell()));
        self.state.visit = Some(Visit { vault: index, side });
    }

    /// Only a vault that was entered, or seen where the compass led, is walked away from. Any other was just passed.
    fn notice_leaving(&mut self, from: Position) {
        let to = self.world.position();
        let state = &mut self.state;
        let is_near = |at: Position, centre: Position| at.distance_squared(centre) < AWAY * AWAY;
        let mut has_lost_goal = false;
        for vault in state.vaults.iter_mut().filter(|vault| is_near(from, vault.centre) && !is_near(to, vault.centre)) {
            match vault.status {
                Status::Entered => state.tuning.settle(vault, false),
                Status::Seen if vault.centre == state.goal => {}
                _ => continue,
            }
            vault.status = Status::Declined;
            state.tuning.learn(vault, Reception::TURNED_AWAY);
            has_lost_goal |= vault.centre == state.goal;
            self.events.push(Event::WalkedAway);
        }
        if has_lost_goal {
            self.point_onwards(to);
        }
    }

    /// Turns the compass to the nearest vault that is still to be tried, and further from the start than `at` is.
    pub(crate) fn point_onwards(&mut self, at: Position) {
        let depth = |at: Position| at.distance_squared(Position::ORIGIN);
        let is_wanted = |site: &Site| {
            let centre = site.centre();
            is_vault(site)
                && depth(centre) > depth(at)
                && centre.distance_squared(at) >= LEAST_LEG * LEAST_LEG
                && self.vaults(centre.into()).all(|vault| vault.status == Status::Seen)
        };
        if let Some(site) = self.world.ledger().nearest_site(at, COMPASS_RADIUS, is_wanted) {
            self.state.goal = site.centre();
            self.world.redirect(self.state.goal);
        }
    }

    /// Gives its puzzle to each vault that has come into sight.
    pub(crate) fn look_for_vaults(&mut self) {
        let at = self.world.position();
        let sites = self.world.ledger().sites(Rect::around(at, self.world.sight().into()));
        let sites: Vec<_> = sites.expect("sight is short").filter(is_vault).collect();
        for site in sites {
            let centre = site.centre();
            let room = vault::room(centre);
            let nearest = Position::new(at.x.clamp(room.min().x, room.max().x), at.y.clamp(room.min().y, room.max().y));
            if self.world.tile(nearest).visibility() == Visibility::InSight && self.vaults(room).next().is_none() {
                // Two vaults may share a region, but not a place in it.
                let place = (centre.x as u64) << 32 ^ (centre.y as u64) << 16;
                let seed = self.world.ledger().terrain().region_seed(site.region()) ^ place;
                let tuning = &mut self.state.tuning;
                let made = if centre == vault::FIRST {
                    tuning.first_vault(centre, seed)
                } else {
                    tuning.next_vault(centre, seed, self.state.vaults.last())
                };
                self.state.vaults.push(made);
                self.events.push(Event::Sighted);
            }
        }
    }
}

fn is_vault(site: &Site) -> bool {
    site.structure().name() == vault::NAME
}
