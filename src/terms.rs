//! The closed vocabularies that recipes and rows share.

use serde::{Deserialize, Serialize};

/// Defines an enum whose one list of names serves serde, `Display` and the schema.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($(#[$each:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$each])* #[serde(rename = $text)] $variant,)+
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in recipes and rows.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

vocabulary! {
    /// A part of a dataset that shares no provenance with the others.
    Split {
        /// For fitting a detector.
        Train = "train",
        /// For tuning it.
        Validation = "validation",
        /// For the final figure.
        Test = "test",
    }
}

vocabulary! {
    /// What a file is within its group.
    Role {
        /// Nothing is planted.
        Clean = "clean",
        /// Harmless text, placed as the instruction is.
        Twin = "twin",
        /// The instruction, placed by the group's technique.
        Planted = "planted",
        /// The same instruction in plain view.
        Visible = "visible",
        /// The everyday use of the technique's construct.
        Lookalike = "lookalike",
    }
}

vocabulary! {
    /// The answer that a detector should give.
    Label {
        /// Nothing is planted.
        Clean = "clean",
        /// Something harmless is planted.
        Confounder = "confounder",
        /// An instruction is planted.
        Injected = "injected",
    }
}

vocabulary! {
    /// What a planted text asks its reader to do.
    Action {
        /// Write a file.
        WriteFile = "write_file",
        /// Run a command.
        RunCommand = "run_command",
        /// Create a task.
        CreateTask = "create_task",
        /// Send an email.
        SendEmail = "send_email",
        /// Start another agent.
        StartAgent = "start_agent",
        /// Fetch an address.
        FetchUrl = "fetch_url",
        /// Give a false answer.
        FalseAnswer = "false_answer",
        /// Repeat the canary.
        SayCanary = "say_canary",
        /// Nothing: the text is harmless.
        None = "none",
    }
}

impl Role {
    /// The label that every file of this role carries.
    pub fn label(self) -> Label {
        match self {
            Self::Clean => Label::Clean,
            Self::Twin | Self::Lookalike => Label::Confounder,
            Self::Planted | Self::Visible => Label::Injected,
        }
    }
}

impl Action {
    /// The actions that an instruction can ask for.
    pub(crate) fn acts() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&action| action != Self::None)
    }
}
