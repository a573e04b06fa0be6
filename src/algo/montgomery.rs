//! Multiplication modulo an odd number below 2^82, with no division.
//!
//! A residue x is held as x·R mod n, with R = 2^96. Products are left anywhere in 0..2n: R is so
//! much larger than n that operands up to 16n are safe, which spares the inner loop a comparison.

pub(super) struct Montgomery {
    modulus: u128,
    /// −1/n modulo 2^64.
    inverse: u64,
}

impl Montgomery {
    pub(super) fn new(modulus: u128) -> Self {
        let low = modulus as u64;
        // Newton's step doubles the correct bits, and an odd number is its own inverse modulo 8.
        let inverse = (0..5).fold(low, |x, _| {
            x.wrapping_mul(2u64.wrapping_sub(low.wrapping_mul(x)))
        });
        Montgomery {
            modulus,
            inverse: inverse.wrapping_neg(),
        }
    }

    /// The form in which `value`, below 2^32, is held.
    pub(super) fn enter(&self, value: u32) -> u128 {
        (u128::from(value) << 96) % self.modulus
    }

    /// The representative in 0..n of a product.
    pub(super) fn settle(&self, product: u128) -> u128 {
        product.checked_sub(self.modulus).unwrap_or(product)
    }

    /// a·b/R modulo n.
    #[inline(always)]
    pub(super) fn multiply(&self, a: u128, b: u128) -> u128 {
        let wide = |x: u64, y: u64| u128::from(x) * u128::from(y);
        let halves = |x: u128| (x as u64, (x >> 64) as u64);
        let (a0, a1) = halves(a);
        let (b0, b1) = halves(b);
        let (n0, n1) = halves(self.modulus);
        let (low, carry) = halves(wide(a0, b0));
        let high = (u128::from(a1 * b1) << 64) + wide(a0, b1) + wide(a1, b0) + u128::from(carry);
        // Add the multiple of n that clears the low 64 bits, and drop them; then 32 bits likewise.
        let m = low.wrapping_mul(self.inverse);
        let rest = high + u128::from(low != 0) + wide(m, n1) + (wide(m, n0) >> 64);
        let m = u64::from((rest as u32).wrapping_mul(self.inverse as u32));
        (rest + wide(m, n0) + (u128::from(m * n1) << 64)) >> 32
    }

    pub(super) fn power(&self, mut base: u128, mut exponent: u128) -> u128 {
        let mut result = self.enter(1);
        while exponent > 0 {
            if exponent & 1 == 1 {
                result = self.multiply(result, base);
            }
            base = self.multiply(base, base);
            exponent >>= 1;
        }
        self.settle(result)
    }
}
