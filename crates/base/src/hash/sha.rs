//! SHA-256, which identifies files and derives keys.

use sha2::Digest;

/// The SHA-256 of `bytes`, in lower-case hexadecimal.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hexadecimal(&Sha256::default().with(bytes).finish())
}

/// The same for each of some files. What they all start with is hashed once.
pub fn sha256_each(files: &[&[u8]]) -> Vec<String> {
    const BLOCK: usize = 256;
    let first = files.first().copied().unwrap_or_default();
    let shared_with = |file: &&[u8]| {
        first.chunks_exact(BLOCK).zip(file.chunks_exact(BLOCK)).take_while(|(a, b)| a == b).count() * BLOCK
    };
    let shared = files.iter().skip(1).map(shared_with).min().unwrap_or(0);
    let start = Sha256::default().with(&first[..shared]);
    files.iter().map(|file| hexadecimal(&start.clone().with(&file[shared..]).finish())).collect()
}

/// A SHA-256 in the making.
#[derive(Clone, Default)]
pub struct Sha256(sha2::Sha256);

impl Sha256 {
    pub fn with(self, bytes: impl AsRef<[u8]>) -> Self {
        Self(self.0.chain_update(bytes))
    }

    pub fn finish(self) -> [u8; 32] {
        self.0.finalize().into()
    }
}

/// Several times as fast as `hex::encode`, which shows when files are small.
pub(super) fn hexadecimal(bytes: &[u8]) -> String {
    let mut digits = vec![0; 2 * bytes.len()];
    hex::encode_to_slice(bytes, &mut digits).expect("there are two digits for each byte");
    String::from_utf8(digits).expect("digits are ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_that_start_alike_have_the_hashes_that_they_have_alone() {
        let long: Vec<_> = (0..2000).map(|number| (number % 251) as u8).collect();
        let changed = [&long[..700], b"changed", &long[700..]].concat();
        let files = [&long[..], &changed, &long[..512], &long, b""];
        for count in 0..=files.len() {
            assert_eq!(sha256_each(&files[..count]), Vec::from_iter(files[..count].iter().map(sha256)));
        }
    }
}
