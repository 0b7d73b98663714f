export const help = {
  help: {
    licences: 'Licences of fonts and libraries',
    about: 'Short answers to what people ask in their first week.',
    search: 'Search the answers',
    topics: {
      start: {
        title: 'Getting started',
        first: {
          q: 'How do I run my first quiz?',
          a: 'Open Explore and press Present under any ready-made presentation. The screen shows a code and a QR code. When the class has joined, press Start, and move on with the space bar or a clicker. A copy of the presentation stays in your library.',
        },
        own: {
          q: 'How do I make my own presentation?',
          a: 'Press Create, name it, and add slides: questions, surveys or ordinary slides with text and pictures. Every edit saves itself. You can also copy a ready-made presentation and change it.',
        },
        import: {
          q: 'Can I bring my PowerPoint slides, or my questions from Kahoot or Moodle?',
          a: 'Yes. Drop the file on the home page, the library or the editor, or press Import there. PPTX, PPT and ODP slides stay editable, and a PDF’s pages become pictures. Questions come from Kahoot, Quizizz and Blooket spreadsheets, our template, GIFT, Moodle XML and Aiken; from a Word document, paste them as text. A long presentation comes in several parts. At the end you see what was simplified or skipped, and why.',
        },
        ai: {
          q: 'Can AI make the presentation, or questions from my own material?',
          a: 'Yes, if this server’s operator has set it up. “Create with AI” on the home page makes a whole presentation. In the editor, the button with sparkles writes questions on a topic, from your slides or from a PDF or DOCX, and also texts and pictures. It costs tokens, which you get each month, and the cost is always shown first. Check the facts before you present.',
        },
        formulas: {
          q: 'How do I write a formula or code?',
          a: 'Put LaTeX between dollar signs, as in $x^2$, in a question, an option or any text. Prices such as “$5 or $10” stay as they are. For a program, add a code block from the toolbar.',
        },
        rehearse: {
          q: 'Can I try it out before the lesson?',
          a: 'Yes. In the editor, open the arrow beside Present and choose the rehearsal. You see the projector and a phone side by side, and nothing is stored.',
        },
        accounts: {
          q: 'Do pupils need an account or an app?',
          a: 'No. They scan the QR code, or open the address on the screen and type the code. Any phone or computer with a browser will do.',
        },
      },
      lesson: {
        title: 'During the lesson',
        modes: {
          q: 'Which mode should I choose? Can I set homework?',
          a: 'The Present button starts a session in which you move the slides for everyone. The arrow beside it has the others: everyone at their own pace in class, a delayed session with a start and an end date for homework, and a frame for your site or course.',
        },
        cannotJoin: {
          q: 'Phones cannot open the link. What is wrong?',
          a: 'If Rostra runs on your laptop or a school server, phones have to be on the same Wi-Fi, not on mobile data. Guest networks often keep devices apart, and a laptop’s firewall may block them. If only the first pupil gets in, turn off “One attempt per IP” in the presentation’s settings and restart the session.',
        },
        dropped: {
          q: 'A phone locked, or my laptop died. Are the answers lost?',
          a: 'No. A pupil who opens the link again in the same browser gets their seat and points back. You return to the session from Sessions, on any device.',
        },
        order: {
          q: 'How do I keep strangers and silly names out?',
          a: 'Turn on the waiting room in the presentation’s settings, and admit people yourself. During a session you can close entry or remove anyone. In a group’s session only people on your list can join, under the names that you gave them. A filter refuses rude names and texts. Any other name can be replaced with a nickname in the list of participants, and a click hides a card or a word.',
        },
        points: {
          q: 'How do points and the timer work?',
          a: 'A right answer earns the slide’s points, one by default. In a slide’s settings you can change the time limit, or give more for a faster answer: then it earns 500 to 1,000, as in the ready-made games. Matching earns the share of right pairs, and an order counts only if all of it is right. Surveys earn nothing.',
        },
        results: {
          q: 'Where are the results, for marking?',
          a: 'Under Reports, open any session, even one that is still running. It has everyone’s points and answers, the hardest questions, and buttons to download it as Excel or PDF. A group’s Gradebook tab has all its sessions, with absences.',
        },
        repair: {
          q: 'I marked the wrong answer, or a pupil’s answer should count. What now?',
          a: 'Press the scales under the slide once the answer is shown, or “Correct the grading” in the report’s Questions tab, also after the session. You can change the right answer, accept a typed answer for all who gave it, or void the question. Points and places follow at once, and the report lists what you changed.',
        },
        asking: {
          q: 'How do participants ask me questions?',
          a: 'Turn on Q&A in the presentation’s settings. They ask from their phones at any time, with a name or without, and upvote each other’s questions. In the presenter’s panel you approve, pin, show on the screen and mark as answered.',
        },
        teams: {
          q: 'How do we play in teams, or vote twice?',
          a: 'Teams are in the presentation’s settings: participants choose one, or are shared out evenly, and a team scores its members’ average. For a discussion, turn on “Vote twice” on a question: the right answer waits for the second vote, and both results are shown side by side.',
        },
        time: {
          q: 'One pupil needs more time. Can I give it quietly?',
          a: 'Yes. In the list of participants, open the menu beside their name and choose how much longer. Nobody else is told, and their speed points do not suffer. The right answer is shown once they have answered or their time is up.',
        },
        notes: {
          q: 'How do I read my notes without the class seeing them?',
          a: 'Notes are in the presenter’s panel, which is in the same window as the slide. Open the projector window from the session’s menu and move it to the second screen, or open the session on your phone: it becomes a remote with your notes.',
        },
        cheating: {
          q: 'How do I make copying harder?',
          a: 'Shuffle the slides in the presentation’s settings and the answers in a slide’s, and let everyone go at their own pace: each gets a different order, and right answers stay hidden until the end.',
        },
      },
      groups: {
        title: 'Classes and groups',
        why: {
          q: 'What is a group for, and how do I add my class?',
          a: 'A group admits only its members to a session, and shows you who took part. Create one under Groups and import the list from Excel, CSV or Moodle: names are enough, and e-mails are optional. Then present from the group’s page, or choose “For a group” under the arrow beside Present.',
        },
        join: {
          q: 'How do members join? What if they have no e-mail?',
          a: 'They type the session’s code or the group’s lasting access code, and then their e-mail. Those who are listed without one type their full name. A personal link lets them in with nothing to type.',
        },
        seat: {
          q: 'A pupil is told that someone has already joined under their name',
          a: 'Each member has one seat. If they changed phones, release their seat with the open lock in the list of participants, or give them their personal link: their points stay. If someone else took the seat, remove that person first and then release it, and the pupil starts afresh.',
        },
      },
      library: {
        title: 'The library and your account',
        share: {
          q: 'How do I work on a presentation with a colleague?',
          a: 'Press Share and type their e-mail. An editor can change the slides at the same time as you, present them and see the results. A reader only views them.',
        },
        private: {
          q: 'Who can see my presentations and the right answers?',
          a: 'Only you and those whom you gave access, unless your plan has only public presentations: then you are told before you make one. A presentation that you make visible to all appears in Explore without your notes, and copies of it get the right answers only if you allow that. Phones receive a right answer only when you reveal it.',
        },
        export: {
          q: 'How do I print a presentation, or open it in PowerPoint?',
          a: 'Press Export in the editor, or in the presentation’s menu in the library. A PDF is for printing, with or without the right answers. A PPTX can be edited in PowerPoint, and a Rostra file can be imported on another server.',
        },
        undo: {
          q: 'I deleted or spoiled something. Can I get it back?',
          a: 'A deleted presentation stays for 30 days in the library’s bin, with all its results. Earlier states of the slides are in the editor’s version history.',
        },
        offline: {
          q: 'What if the connection drops while I am editing?',
          a: 'Carry on. Your edits are kept in the browser and are sent when the connection is back. Wait for “Saved” before you sign out.',
        },
        plans: {
          q: 'Do I have to pay? How do I stop a subscription?',
          a: '“Plans and tokens” says whether this server charges at all. If it does, your plan, its limits and your payments are there, with a button that cancels automatic renewal. When a plan ends, nothing is deleted or published. For a refund, write to the server’s operator.',
        },
        data: {
          q: 'How do I change my password, download my data or delete the account?',
          a: 'All of that is under My profile. If you have forgotten the password, use “Forgot your password?” on the sign-in page.',
        },
      },
    },
  },
} as const
