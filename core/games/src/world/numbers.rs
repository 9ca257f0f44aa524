//! Lets a controller list its own numbers once, for its struct, the config and the docs.

/// Declares a struct of `f32`s, each as `name = default, range, "help";`.
macro_rules! numbers {
    ($(#[$meta:meta])* struct $name:ident { $($field:ident = $usual:expr, $range:expr, $help:literal;)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct $name {
            $(#[doc = $help] pub(crate) $field: f32,)*
        }

        impl $name {
            pub(crate) const USUAL: Self = Self { $($field: $usual,)* };

            /// Reads the options, with these values as their defaults.
            pub(crate) fn read(self, o: &mut headlong_core::options::Options) -> headlong_core::options::Read<Self> {
                Ok(Self { $($field: o.number(stringify!($field), $help, self.$field, $range)?,)* })
            }
        }
    };
}
pub(crate) use numbers;
