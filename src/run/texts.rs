//! Many short texts in one buffer, so that a batch of runs allocates nothing.

#[derive(Default)]
pub(crate) struct Texts {
    /// Append a text here, and then call [`Texts::close`].
    pub bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Texts {
    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    /// Where the text that is being appended starts.
    pub(crate) fn open(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.ends.truncate(length);
        self.bytes.truncate(self.open());
    }

    pub(crate) fn close(&mut self) {
        self.ends.push(self.bytes.len());
    }

    pub(crate) fn push(&mut self, text: &[u8]) {
        self.bytes.extend_from_slice(text);
        self.close();
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &[u8] {
        &self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.get(index))
    }
}

/// The outputs of a batch, in order. A run that did not end cleanly has none.
#[derive(Default)]
pub(crate) struct Outputs {
    texts: Texts,
    clean: Vec<bool>,
}

impl Outputs {
    pub(crate) fn clear(&mut self) {
        self.texts.clear();
        self.clean.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.clean.len()
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.texts.truncate(length);
        self.clean.truncate(length);
    }

    pub(crate) fn bytes(&self) -> usize {
        self.texts.bytes.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Option<&[u8]> {
        self.clean[index].then(|| self.texts.get(index))
    }

    pub(crate) fn push(&mut self, output: Option<&[u8]>) {
        self.texts.push(output.unwrap_or_default());
        self.clean.push(output.is_some());
    }
}
