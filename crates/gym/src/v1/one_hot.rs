//! Turns codes into channels of numbers from 0 to 1.

use baldosa_core::training::{Codes, Feature};

/// A class or a flag has a channel of its own, named `FEATURE:NAME`. An amount has one.
pub fn channel_names(features: &[Feature]) -> Vec<String> {
    let names = |Feature { name, codes }: &Feature| match codes {
        Codes::Classes(names) | Codes::Flags(names) => {
            names.iter().map(|code| format!("{name}:{code}")).collect()
        }
        Codes::Amount(_) => vec![(*name).to_owned()],
    };
    features.iter().flat_map(names).collect()
}

/// `codes` has a plane for each feature, and `out` one of the same size for each channel. No code
/// may be above its feature's largest.
pub fn write_one_hot(features: &[Feature], codes: &[u8], mut out: &mut [f32]) {
    out.fill(0.0);
    let area = codes.len() / features.len();
    for (feature, codes) in features.iter().zip(codes.chunks_exact(area)) {
        let count = match feature.codes {
            Codes::Classes(names) | Codes::Flags(names) => names.len(),
            Codes::Amount(_) => 1,
        };
        let channels = out.split_off_mut(..count * area).expect("there is room for each channel");
        match feature.codes {
            Codes::Classes(_) => for_each_set(codes, |at, code| {
                channels[usize::from(code - 1) * area + at] = 1.0;
            }),
            Codes::Flags(_) => for_each_set(codes, |at, code| {
                (0..count).for_each(|bit| channels[bit * area + at] = f32::from(code >> bit & 1));
            }),
            Codes::Amount(most) => {
                let share = |&code: &u8| f32::from(code) / f32::from(most);
                channels.iter_mut().zip(codes).for_each(|(out, code)| *out = share(code));
            }
        }
    }
}

/// Calls `write` with the position and the value of each code but 0. Nearly all are 0, so it skips
/// eight at a time.
#[inline]
fn for_each_set(codes: &[u8], mut write: impl FnMut(usize, u8)) {
    for (start, group) in (0..).step_by(8).zip(codes.chunks(8)) {
        if group.first_chunk::<8>() != Some(&[0; 8]) {
            (start..)
                .zip(group)
                .filter(|&(_, &code)| code != 0)
                .for_each(|(at, &code)| write(at, code));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_feature_gets_its_channels() {
        let features = [
            Feature { name: "a", codes: Codes::Classes(&["x", "y"]) },
            Feature { name: "b", codes: Codes::Flags(&["p", "q"]) },
            Feature { name: "c", codes: Codes::Amount(4) },
        ];
        assert_eq!(channel_names(&features), ["a:x", "a:y", "b:p", "b:q", "c"]);
        let mut out = [9.0; 10];
        write_one_hot(&features, &[0, 2, 3, 2, 1, 4], &mut out);
        assert_eq!(out, [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.25, 1.0]);
    }
}
