//! Holds a file as its differences from its group's clean file, so that a large group takes little memory.

use undertext_kit::SharedBytes;

const BLOCK: usize = 64 << 10;

pub(super) struct Patch {
    clean: SharedBytes,
    length: usize,
    /// Each block that is not the clean file's, after its offset.
    blocks: Vec<(usize, Vec<u8>)>,
}

impl Patch {
    pub fn new(clean: &SharedBytes, file: &[u8]) -> Self {
        let blocks = (0..).step_by(BLOCK).zip(file.chunks(BLOCK));
        let changed = blocks.filter(|&(at, block)| clean.get(at..at + block.len()) != Some(block));
        let blocks = changed.map(|(at, block)| (at, block.to_vec())).collect();
        Self { clean: clean.clone(), length: file.len(), blocks }
    }

    pub fn into_file(self) -> Vec<u8> {
        let mut file = Vec::with_capacity(self.length);
        for (at, block) in self.blocks.into_iter().chain([(self.length, Vec::new())]) {
            file.extend_from_slice(self.clean.get(file.len()..at).unwrap_or_default());
            file.extend_from_slice(&block);
        }
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_any_length_comes_back_and_only_its_changed_blocks_are_held() {
        let bytes = |length: usize| Vec::from_iter((0..length).map(|at| (at % 251) as u8));
        let clean = SharedBytes::new(bytes(3 * BLOCK + 5));
        for (length, changed) in [(BLOCK + 9, 1), (3 * BLOCK + 5, 1), (3 * BLOCK + 6, 2), (5 * BLOCK + 1, 4)] {
            let mut file = bytes(length);
            file[BLOCK + 1] ^= 1;
            let patch = Patch::new(&clean, &file);
            assert_eq!(patch.blocks.len(), changed);
            assert!(patch.into_file() == file);
        }
    }
}
