use super::Card;
use crate::prose::listed;

/// Whose cards an ability concerns, seen from the owner of the card that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Allies,
    Enemies,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Enhanced,
    Enfeebled,
    Either,
}

/// When a one-time ability fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Played,
    Destroyed,
    FirstEnhanced,
    FirstEnfeebled,
    FirstReaches(i16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Plain,
    /// A lasting change to the cards on the ability tiles.
    Change(Moment, Whose, i16),
    Destroy(Whose),
    /// A lasting change of the replaced card's power, times 1 or -1.
    PassOnPower(Whose, i16),
    ExtraPawns(u8),
    AddToHand(Moment, &'static [Card]),
    /// The tokens for tiles of rank 1, 2 and 3.
    Spawn([Card; 3]),
    Aura(Whose, i16),
    /// An aura on both sides whose sign follows this card's own status.
    MoodAura(i16),
    Scales(Whose, Status, i16),
    GrowsOnPlay(Whose, i16),
    GrowsOnDestruction(Whose, i16),
    LaneBonus(i16),
    ScoreTransfer,
}

impl Ability {
    /// Whether it does anything after the play that put it down.
    pub(crate) fn lingers(self) -> bool {
        !matches!(self, Self::Plain | Self::ExtraPawns(_)) && self.moment() != Some(Moment::Played)
    }

    pub fn moment(self) -> Option<Moment> {
        match self {
            Self::Change(moment, ..) | Self::AddToHand(moment, _) => Some(moment),
            Self::Destroy(_) | Self::PassOnPower(..) | Self::Spawn(_) => Some(Moment::Played),
            _ => None,
        }
    }

    /// Whether it can raise the power of its owner's other cards.
    pub fn enhances_allies(self) -> bool {
        matches!(self, Self::Change(_, whose, by) | Self::Aura(whose, by) | Self::PassOnPower(whose, by)
            if by > 0 && whose != Whose::Enemies)
    }

    /// Whether it can weaken or destroy the opponent's cards.
    pub fn harms_enemies(self) -> bool {
        matches!(self, Self::Destroy(_))
            || matches!(self, Self::Change(_, whose, by) | Self::Aura(whose, by) | Self::PassOnPower(whose, by)
                if by < 0 && whose != Whose::Allies)
    }

    pub fn text(self) -> Option<String> {
        Some(match self {
            Self::Plain => return None,
            Self::Change(moment, whose, by) => {
                format!("{}: {by:+} power to {}.", moment.text(), whose.targets())
            }
            Self::Destroy(whose) => format!("On play: destroys {}.", whose.targets()),
            Self::PassOnPower(whose, sign) => format!(
                "On play: {} {} the power of the card it replaces.",
                whose.targets(),
                if sign > 0 { "gain" } else { "lose" }
            ),
            Self::ExtraPawns(pawns) => format!("Gives {pawns} pawns to each pawn tile, not 1."),
            Self::AddToHand(moment, cards) => {
                format!("{}: its owner takes {} in hand.", moment.text(), listed(cards, "and"))
            }
            Self::Spawn(cards) => format!(
                "On play: fills its owner's empty tiles with {}, by rank.",
                listed(cards, "or")
            ),
            Self::Aura(whose, by) => format!("Aura: {by:+} power to {}.", whose.targets()),
            Self::MoodAura(by) => format!(
                "Aura on {}: +{by} power while it is enhanced, -{by} while enfeebled.",
                Whose::Both.targets()
            ),
            Self::Scales(whose, status, by) => {
                let status = ["enhanced", "enfeebled", "enhanced or enfeebled"][status as usize];
                format!("Has {by:+} power for each other {status} {}.", whose.noun())
            }
            Self::GrowsOnPlay(whose, by) => {
                format!("Gains {by} power for each later {} played from a hand.", whose.noun())
            }
            Self::GrowsOnDestruction(whose, by) => {
                format!("Gains {by} power for each {} destroyed.", whose.noun())
            }
            Self::LaneBonus(points) => format!("Scores {points} more if its owner wins its lane."),
            Self::ScoreTransfer => "Each lane's winner also scores the loser's total.".into(),
        })
    }
}

impl Whose {
    fn noun(self) -> &'static str {
        ["ally", "enemy", "card"][self as usize]
    }

    fn targets(self) -> String {
        format!("{} on its ability tiles", ["allies", "enemies", "all cards"][self as usize])
    }
}

impl Moment {
    fn text(self) -> String {
        match self {
            Self::Played => "On play".into(),
            Self::Destroyed => "On destruction".into(),
            Self::FirstEnhanced => "Once, on being enhanced".into(),
            Self::FirstEnfeebled => "Once, on being enfeebled".into(),
            Self::FirstReaches(power) => format!("Once, on reaching {power} power"),
        }
    }
}
