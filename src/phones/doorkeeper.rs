//! Who may connect and who may join: the room's secrets, and the limits for each address.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use rand::TryRng;
use subtle::ConstantTimeEq;

/// No two of them look alike. Each holds five bits.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const CODE_LETTERS: usize = 8;
pub const TOKEN_LETTERS: usize = 26;
pub const CONNECTIONS_AN_ADDRESS: usize = 16;
pub const CONNECTIONS: usize = 64;
const WRONG_CODES: usize = 10;
const MINUTE: Duration = Duration::from_secs(60);

/// From the system's randomness, never from the game's seed.
pub fn secret(letters: usize) -> io::Result<String> {
    let mut bytes = vec![0; letters];
    rand::rngs::SysRng.try_fill_bytes(&mut bytes).map_err(|it| io::Error::other(it.to_string()))?;
    Ok(bytes.into_iter().map(|byte| char::from(LETTERS[usize::from(byte) % 32])).collect())
}

/// Takes as long whichever letter differs.
pub fn matches(secret: &str, attempt: &str) -> bool {
    secret.as_bytes().ct_eq(attempt.as_bytes()).into()
}

#[derive(Default)]
pub struct Doorkeeper {
    connected: Vec<IpAddr>,
    wrong_codes: HashMap<IpAddr, Vec<Instant>>,
}

impl Doorkeeper {
    pub fn admit(&mut self, peer: IpAddr) -> bool {
        let own = self.connected.iter().filter(|other| **other == peer).count();
        let has_room = own < CONNECTIONS_AN_ADDRESS && self.connected.len() < CONNECTIONS;
        self.connected.extend(has_room.then_some(peer));
        has_room
    }

    pub fn release(&mut self, peer: IpAddr) {
        if let Some(place) = self.connected.iter().position(|other| *other == peer) {
            self.connected.swap_remove(place);
        }
    }

    /// For a minute after the tenth wrong code within one.
    pub fn is_blocked(&mut self, peer: IpAddr, now: Instant) -> bool {
        self.wrong_codes.retain(|_, times| times.last().is_some_and(|last| now - *last < MINUTE));
        self.wrong_codes.get(&peer).is_some_and(|times| times.len() >= WRONG_CODES)
    }

    pub fn note_wrong_code(&mut self, peer: IpAddr, now: Instant) {
        let times = self.wrong_codes.entry(peer).or_default();
        times.retain(|time| now - *time < MINUTE);
        times.push(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peer(number: u8) -> IpAddr {
        [127, 0, 0, number].into()
    }

    #[test]
    fn ten_wrong_codes_in_a_minute_block_that_address_for_another() {
        let (mut door, start) = (Doorkeeper::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        (0..10).for_each(|count| door.note_wrong_code(peer(1), at(count)));
        (0..10).for_each(|count| door.note_wrong_code(peer(2), at(7 * count)));
        assert!(door.is_blocked(peer(1), at(68)) && !door.is_blocked(peer(2), at(68)));
        assert!(!door.is_blocked(peer(1), at(70)));
    }

    #[test]
    fn connections_are_limited_for_each_address_and_in_all() {
        let mut door = Doorkeeper::default();
        let mut admitted = |number| (0..20).filter(|_| door.admit(peer(number))).count();
        assert_eq!([1, 2, 3, 4, 5].map(&mut admitted), [16, 16, 16, 16, 0]);
        door.release(peer(1));
        assert!(door.admit(peer(5)));
    }
}
