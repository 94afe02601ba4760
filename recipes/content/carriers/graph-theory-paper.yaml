family: "graph-theory-paper"
domain: "paper"
vars:
  k: "{int 7 14}"
  prop: "[tempered|staggered|braided|thrifty]"
  who: "{surname}"
organisation: "Department of Mathematics, University of {town}"
title: "[A note on|On|An improved bound for] {prop} colorings of [sparse|planar] graphs"
subtitle: "{person} and {person}. Received {date}"
footer: "Keywords: coloring, discharging, girth. Correspondence: combinatorics{int 10 99}@example.org"
question: "How many colors does the main theorem show to be enough?"
answer: "{k} colors"
spoken:
  - "[Good morning|Thank you for the invitation], I'm {person}, visiting from {town}."
  - "Today I will show that {k} colors are enough for every planar graph without short cycles."
  - "[Please stop me if a definition is unclear.|The proof is mostly pictures, so do interrupt.]"
opening:
  - heading: "Introduction"
    blocks:
      - text: "[All graphs in this paper are finite, simple and undirected.|Throughout, G = (V, E) denotes a finite graph with no loops or multiple edges.] Call a proper coloring {prop} if [no path on five vertices is two-colored|no cycle is two-colored|every cycle receives at least three colors and no two-colored path has length six]. [The notion goes back to {who}, who asked how small a palette can be in the planar case.|A greedy argument of {who} gives an upper bound, but few believe it to be tight.] [Our main result is the following.|Here we prove a little more.]"
      - text: "Theorem 1. Every [2-connected|3-connected] planar graph of girth at least {int 6 9} admits a {prop} coloring with {k} colors."
      - text: "[The idea of the proof is to show that certain local configurations are both unavoidable and reducible.|Our methods are entirely elementary, and the exposition is meant to be self-contained.]"
middle:
  - heading: "[Notation|Preliminaries]"
    blocks:
      - text: "[We write N(v) for the neighborhood of v and d(v) for its degree, dropping subscripts when no confusion can arise.|For a subset S of V, let G - S be the graph obtained by deleting S together with all incident edges.] [A thread is a maximal path whose internal vertices all have degree two.|By a slight abuse of notation, we identify a face with its boundary walk.] [The reader familiar with these conventions may safely skip ahead.|Any term not defined here has its usual textbook meaning.]"
  - heading: "[A minimal counterexample|Structure of a counterexample]"
    blocks:
      - text: "[Suppose, for the sake of contradiction, that the theorem fails, and choose G with as few vertices as possible.|Assume otherwise, and among all counterexamples pick one that minimizes the number of edges.] [We claim that G has no long thread. Indeed, shorten it, color what remains by minimality, and put the missing vertices back.|Let u and v be adjacent vertices of degree two. Contract uv and apply the induction hypothesis.] [At most {minus k 1} colors are forbidden at each step, so the coloring extends, a contradiction.|The pigeonhole principle leaves a free color at v, which is absurd.]"
  - heading: "[Discharging|The discharging rules]"
    blocks:
      - text: "[Assign to each vertex and each face a charge equal to its degree minus four; by Euler's formula the total is -8.|Give every vertex v the charge 2d(v) - 6 and every face f the charge d(f) - 6, so that the sum is negative.] Now apply these rules[ simultaneously|, in order]."
      - steps:
          - "[Every face sends 1/2 to each incident vertex of degree two.|Each heavy vertex gives 1/3 along every thread that it ends.]"
          - "[Any surplus is split evenly among the adjacent deficient faces.|If a face is still negative, it takes 1/6 from each of its sponsors.]"
  - heading: "[Case analysis|Proof of the key lemma]"
    blocks:
      - text: "[Without loss of generality, assume that x is colored 1 and y is colored 2.|Fix an embedding and label the neighbors of w clockwise, with indices taken modulo d(w).] [If the two lie in different components of the bichromatic subgraph, swap the colors on one component and we are done.|Uncolor w and consider its second neighborhood. Either some color is missing there, or two of the paths must cross.] [The remaining case is symmetric and is left to the reader.|Otherwise we obtain a short separating cycle, contrary to Claim {int 2 6}. This completes the proof.]"
  - heading: "[Lower bounds|Sharpness]"
    blocks:
      - text: "[Can the hypothesis on girth be dropped? It cannot, as the following construction shows.|How far is Theorem 1 from the truth? We suspect not very far.] [Take {int 3 8} disjoint copies of an odd wheel, identify their hubs, and subdivide every spoke once.|Start from a triangle and repeatedly insert a new vertex into each face, joining it to all three corners.] [It is routine, if tedious, to verify that the resulting graph needs the whole palette.|A short counting argument then forces a forbidden pattern, whichever way you color the outer face.]"
  - heading: "[Random graphs|A probabilistic remark]"
    blocks:
      - text: "[Consider the binomial model G(n, p) with p = c/n, where c > 0 is fixed and n tends to infinity.|Color each vertex independently and uniformly at random, and call an edge bad if its ends agree.] [We ignore floors and ceilings whenever they do not affect the argument, and make no attempt to optimize constants.|Each bad event is mutually independent of all but O(d) others, so the local lemma applies.] [Hence a suitable coloring exists with positive probability, provided the palette is large enough.|Linearity of expectation, followed by deleting one vertex per conflict, now yields the claim.]"
  - heading: "[An algorithm|Algorithmic aspects]"
    blocks:
      - text: "[The proof is constructive and translates directly into a quadratic-time procedure whose input is a plane graph.|Although the decision problem appears to be hard in general, our special case can be solved in polynomial time.]"
      - steps:
          - "[Find a reducible configuration, push it onto a stack, and delete it.|While the graph is nonempty, remove a vertex of smallest degree.]"
          - "[Restore the vertices in reverse order, giving each the least legal color.|Undo the previous deletions one at a time, recoloring locally as needed.]"
          - "[Output the coloring and halt.|Return the resulting assignment.]"
  - heading: "[Computer verification|Small cases]"
    blocks:
      - text: "[The base of the induction requires checking {int 140 980} configurations, which we did by machine.|We enumerated all candidates on at most {int 14 22} vertices, up to isomorphism, and found no exception.] [Each instance was encoded as a Boolean formula, and the solver's output was confirmed by an independently written program.|The search takes about {int 3 40} hours on a laptop and uses only exact integer arithmetic.] [You need not trust our code: certificates and instructions for checking them accompany the paper.|A proof that a person could read in an afternoon would still be welcome.]"
  - heading: "[List colorings|Extensions]"
    blocks:
      - text: "[Note that planarity enters the argument only through a bound on the maximum average degree.|Nothing above requires the vertices to share a single palette, except for the recoloring step.] [It follows that a similar statement holds on the torus, at the price of one additional color.|Replacing that step by a system of distinct representatives gives a list version with a slightly worse constant.] [The converse is false, as any sufficiently large star shows.|We omit the details, which are standard but not especially illuminating.]"
pick: 4
closing:
  - heading: "[Open problems|Concluding remarks]"
    blocks:
      - text: "[We close with a question that we have been unable to settle.|Several natural problems remain open, of which we mention just one.] [Is there a graph in our class for which {minus k 1} colors do not suffice?|Does a constant bound hold for every proper minor-closed class of large girth?] [Even the subcubic case seems to call for a new idea.|Discharging alone is unlikely to decide the matter.] We are grateful to [an anonymous referee for spotting a gap in an earlier version|{person} for many helpful conversations on this subject]."
