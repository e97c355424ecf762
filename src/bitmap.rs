/// A growing sequence of bits. It holds a map row after row, with 1 for a blocked point.
#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    words: Vec<u64>,
    len: u64,
}

impl Bitmap {
    pub fn zeros(len: u64) -> Self {
        let words = vec![0; len.div_ceil(64) as usize];
        Self { words, len }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    /// Appends `count` bits, from 1 to 64. The higher ones of `bits` must be 0.
    #[inline]
    pub fn push(&mut self, bits: u64, count: u64) {
        let used = self.len % 64;
        if used == 0 {
            self.words.push(bits);
        } else {
            self.words[(self.len / 64) as usize] |= bits << used;
            if used + count > 64 {
                self.words.push(bits >> (64 - used));
            }
        }
        self.len += count;
    }

    pub fn set(&mut self, index: u64) {
        self.words[(index / 64) as usize] |= 1 << (index % 64);
    }

    pub fn get(&self, index: u64) -> bool {
        self.words[(index / 64) as usize] >> (index % 64) & 1 == 1
    }

    /// The 64 bits from `index` on, with zeros past the end.
    #[inline]
    pub fn window(&self, index: u64) -> u64 {
        let (low, high) = match self.words.get((index / 64) as usize..) {
            Some(&[low, high, ..]) => (low, high),
            Some(&[low]) => (low, 0),
            _ => (0, 0),
        };
        ((u128::from(high) << 64 | u128::from(low)) >> (index % 64)) as u64
    }

    pub fn count_ones(&self) -> u64 {
        self.words.iter().map(|w| u64::from(w.count_ones())).sum()
    }

    /// The indexes of the bits that are 1, in order.
    pub fn ones(&self) -> impl Iterator<Item = u64> {
        let nonzero = (0..).zip(&self.words).filter(|&(_, &word)| word != 0);
        nonzero
            .flat_map(|(at, _)| at * 64..at * 64 + 64)
            .filter(|&index| self.get(index))
    }
}
