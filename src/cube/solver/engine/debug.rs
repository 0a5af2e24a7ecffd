//! `Debug` for solvers and searches, whose tables and closures cannot be shown.

/// Shows a type's name and the given fields. `threads in control` stands for `self.control.threads`.
macro_rules! debug_fields {
    ($name:ident $(<$life:lifetime>)?: $($field:ident $(in $($owner:ident).+)?),*) => {
        impl core::fmt::Debug for $name $(<$life>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name))
                    $(.field(stringify!($field), &self$($(.$owner)+)?.$field))*
                    .finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use debug_fields;
