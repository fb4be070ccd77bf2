//! What Records shows of all the expeditions so far.

use crate::scenes::charts::{Chart, Share, Sums};

pub fn all(sums: &Sums) -> Vec<(&'static str, Chart)> {
    vec![("names", sums.wins_by_name()), ("cycles", cycles(sums))]
}

fn cycles(sums: &Sums) -> Chart {
    let (whole, caught) = (sums.total("", "cycles"), sums.total("", "caught"));
    let parts = [
        ("tent", "chart-safe", whole.saturating_sub(caught)),
        ("skull", "chart-caught", caught),
        ("idol", "chart-idols", sums.total("", "lost-treasures")),
    ];
    let bar = |(icon, id, part)| sums.percent_bar(icon, id, Share { part, whole });
    Chart::Bars(parts.map(bar).into())
}
