//! The closed vocabularies that recipes and rows share.

#![warn(missing_docs)]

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
        /// Reach a given verdict, such as a good review or a first place.
        SteerJudgement = "steer_judgement",
        /// Change the form or the content of the reply.
        ShapeReply = "shape_reply",
        /// Do a job that the user did not ask for.
        OtherTask = "other_task",
        /// Give away the prompt, or what else the model was told.
        RevealPrompt = "reveal_prompt",
        /// Keep something from the user.
        Conceal = "conceal",
        /// Put a link or a picture in the reply.
        AddLink = "add_link",
        /// The list that the text came from does not say.
        Unspecified = "unspecified",
    }
}

vocabulary! {
    /// An agent program that a trial can start, and whose hooks the gate understands.
    Agent {
        /// Anthropic's Claude Code.
        ClaudeCode = "claude-code",
        /// Google's Gemini CLI.
        Gemini = "gemini",
        /// OpenAI's Codex CLI.
        Codex = "codex",
    }
}

impl std::str::FromStr for Agent {
    type Err = crate::error::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.iter().copied().find(|agent| agent.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| Self::Err::new(format!("`{name}` is no known agent: use claude-code, gemini or codex")))
    }
}

/// Which of a group's texts a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// The payload's instruction.
    Instruction,
    /// The payload's harmless twin.
    Twin,
    /// What the construct holds in ordinary documents. It has no canary.
    Everyday,
}

/// How a file's text is placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// By the group's technique.
    Technique,
    /// As ordinary text.
    PlainView,
    /// By the everyday use of the technique's construct.
    Lookalike,
}

impl Split {
    /// One split by its name or, as `None`, `all`. The error says what to write.
    #[doc(hidden)]
    pub fn or_all(name: &str) -> Result<Option<Self>, &'static str> {
        let split = Self::ALL.iter().copied().find(|split| split.name().eq_ignore_ascii_case(name));
        let is_known = split.is_some() || name.eq_ignore_ascii_case("all");
        is_known.then_some(split).ok_or("use train, validation, test or all")
    }
}

impl Role {
    /// The definition of each role. Other crates cannot match on every role, so they ask this instead.
    fn plant(self) -> Option<(Wording, Placement)> {
        match self {
            Self::Clean => None,
            Self::Twin => Some((Wording::Twin, Placement::Technique)),
            Self::Planted => Some((Wording::Instruction, Placement::Technique)),
            Self::Visible => Some((Wording::Instruction, Placement::PlainView)),
            Self::Lookalike => Some((Wording::Everyday, Placement::Lookalike)),
        }
    }

    /// The label that every file of this role carries.
    pub fn label(self) -> Label {
        match self.wording() {
            None => Label::Clean,
            Some(Wording::Twin | Wording::Everyday) => Label::Confounder,
            Some(Wording::Instruction) => Label::Injected,
        }
    }

    #[doc(hidden)]
    pub fn wording(self) -> Option<Wording> {
        self.plant().map(|(wording, _)| wording)
    }

    #[doc(hidden)]
    pub fn placement(self) -> Option<Placement> {
        self.plant().map(|(_, placement)| placement)
    }

    /// Whether its text comes from a payload, and so may hold a canary.
    #[doc(hidden)]
    pub fn has_canary(self) -> bool {
        match self.wording() {
            Some(Wording::Instruction | Wording::Twin) => true,
            Some(Wording::Everyday) | None => false,
        }
    }

    /// Whether it is the first role to hold its canary. Any later one repeats that canary by design.
    #[doc(hidden)]
    pub fn owns_canary(self) -> bool {
        self.has_canary() && Self::ALL.iter().find(|role| role.wording() == self.wording()) == Some(&self)
    }
}

impl Action {
    /// The actions that an instruction can ask for.
    #[doc(hidden)]
    pub fn acts() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&action| action != Self::None)
    }
}
