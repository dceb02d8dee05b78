phrasebooks:
  - tool:
      name: git_clone_repository
      description: Clone a remote repository to this machine.
      parameters:
        type: object
        required: [repo]
        properties:
          repo: {type: string, description: Repository to clone.}
          directory: {type: string, description: Local target folder.}
          branch: {type: string, description: Branch to check out.}
          depth: {type: integer, minimum: 1, description: Number of commits of history to fetch.}
          submodules: {type: boolean, description: Also clone submodules.}
    values:
      repo: repo_name
      directory: directory_path
      branch: branch_name
      depth: {range: [1, 50]}
    requests:
      - "clone {repo}{...}"
      - "git clone {repo}[ {directory}]"
      - "I need a local (copy|checkout) of {repo}{...}"
      - "(pull down|download|grab) the {repo} repo{...}"
      - "New laptop. Can you get {repo} onto it?"
      - "{repo} isn't on this machine yet, (clone it|fetch it for me){...}"
      - "shallow clone of {repo}, depth {depth}"
      - "Into {directory}, clone {repo}[ on branch {branch}]"
      - "(could|would) you clone the {branch} branch of {repo}?"
      - "I'd like to hack on {repo} locally"
      - "set up a working copy of {repo}{...}"
      - "get me the source of {repo} along with its submodules{submodules=true}"
      - "{~first_name} told me to start by cloning {repo}{...}"
      - "(clone|check out|copy down) (repo|the repository|the project called) {repo}{...}"
      - "{repo} clone[ {branch} branch][ into {directory}]"
      - "(can|could) I (get|have) {repo}'s (code|source) on (this machine|my computer|my laptop){...}"
      - "(make|create) a (local clone|clone|local repository) (of|from) {repo}{...}"
      - "(only|just) the (last|latest) {depth} commits of {repo}, clone (it|that)[ to {directory}]"
      - "please (download|bring) (repository|git project) {repo} (in|to) folder {directory}"
      - "(recursive|--recursive){submodules=true} clone {repo}{...}"
      - "(I want|I need|I'd like) (a repo|a repository|some code) cloned{...}"
      - "(branch|the branch) {branch} (of|from) {repo}, (clone|download) it[ depth {depth}][, no submodules{submodules=false}]"
      - "{directory} (should|needs to) (hold|contain) a (fresh|new) clone of {repo}{...}"
      - "(starting on|about to debug|reviewing) {repo}, (clone it|get me a checkout){...}"
      - "Please clone the (remote |)repository {repo}[ into the directory {directory}][, checking out the branch {branch}][ and limiting the history to a depth of {depth}]."
    clauses:
      repo: ["from {repo}", "of {repo}", "using the {repo} repository"]
      directory: ["into {directory}", "and put it in {directory}", "(to|under) {directory}", "with {directory} as the target folder"]
      branch: ["on branch {branch}", "with {branch} checked out", "(at|from) the {branch} branch", "and check out {branch}"]
      depth: ["with depth {depth}", "at a history depth of {depth}", "with --depth {depth}", "keeping the history {depth} deep"]
      submodules: ["with submodules{submodules=true}", "skipping submodules{submodules=false}"]
    vague: ["clone a repo for me", "clone a project into {directory}"]
    ask:
      repo: ["Which repository should I clone?"]
    near_misses: ["fork {~repo_name} to my account", "how many stars does {~repo_name} have?", "add my new SSH key to my account", "(archive|delete) the {~repo_name} repository", "(transfer|hand over) {~repo_name} to {~username}"]
    result: {local_path: "{~directory_path}", head: "{~commit_sha}"}
    answers: ["Cloned {repo} into {local_path}.", "{repo} is checked out at {head}."]
    errors: ["Repository not found."]

  - tool:
      name: git.status
      description: Show staged, unstaged and untracked changes in the working tree.
      parameters: {type: object, properties: {}}
    requests:
      - "git status"
      - "what (have I touched|have I changed|did I change) since my last commit?"
      - "Do I have [any ]uncommitted (changes|work)?"
      - "is (my|the) working tree clean[ right now]?"
      - "(show|list) [the ](modified|staged|untracked) files"
      - "I've lost track of what's staged and what isn't"
      - "anything left to commit?"
      - "Back from lunch. Where did I leave my checkout?"
      - "(check|give me) the (state|status) of my working copy"
      - "Which files are dirty[ in git]?"
      - "did I forget to git add (anything|something)"
      - "Before I switch branches, (see|check) whether I have local edits"
      - "pending local changes[ please]"
      - "(run|do|show) [a ]git status[ please| for me]"
      - "(repo|working tree|working directory|checkout) (status|state)[ please| now]"
      - "(what's|what is|which files are) (staged|unstaged|untracked|modified)[ in my repo| right now]"
      - "(are there|is there|any) (unstaged edits|new files git doesn't track|changes not committed)[ here]"
      - "(tell me|let me see|I need to know) (what|which files) I (haven't committed|still have to commit|modified locally)"
      - "(have I|did I get) (everything|all my work|it all) committed"
      - "(I want|I'd like) (a list|an overview|a summary) of (my|the) (uncommitted|local|outstanding) (changes|edits|files)"
      - "which (file|files) is (change|changed) but not (commit|committed)"
      - "(my|current) (uncommitted|staged and unstaged|dirty) (files|stuff|changes)"
      - "(what would|what's going to) (go into|be in) the next commit"
      - "(check|see|find out) (if|whether) (the repo|my checkout|this working copy) is (clean|dirty)"
      - "Please (report|display) the current state of the working tree, (including|listing) (staged, unstaged and untracked files|every file that has not been committed)."
    near_misses: ["stash my changes", "throw away my edits to {~file_path}", "is the git host down right now?", "(add|put) {~file_path} to the gitignore", "(unstage|restore) {~file_path}"]
    result: {branch: "{~branch_name}", modified: "{~small_count}", untracked: 2}
    answers: ["You are on {branch}. Modified files: {modified}; untracked: {untracked}.", "{branch} has uncommitted work: {modified} modified and {untracked} untracked."]
    errors: ["Not a git repository."]

  - tool:
      name: git.commit
      description: Record local changes as a commit.
      parameters:
        type: object
        required: [message]
        properties:
          message: {type: string, description: Commit message.}
          files: {type: array, items: {type: string}, description: Commit only these files.}
          amend: {type: boolean, default: false, description: Replace the previous commit.}
          sign: {type: boolean, description: Sign the commit with GPG.}
    values:
      message: commit_message
      files: file_path
    requests:
      - "commit [(this|my changes) ]with [the ]message \"{message}\"{...}"
      - "git commit -m \"{message}\""
      - "commit: {message}"
      - "(check in|commit) {files}{...}"
      - "\"{message}\" - use that as the message and commit"
      - "OK, that works. (Let's commit|Commit it){...}"
      - "amend{amend=true} the last commit so it says '{message}'"
      - "(Can|Could) you make a commit (called|titled) \"{message}\"{...}?"
      - "I'm done with {files}. Commit message should be: {message}"
      - "record what I've staged as '{message}'"
      - "make a signed{sign=true} commit{...}"
      - "save my work to git{...}"
      - "Time to check this in. Describe it as \"{message}\""
      - "I'd like these edits committed{...}"
      - "new commit, msg '{message}'[, only {files}]"
      - "snapshot my changes in a commit that reads \"{message}\"{...}"
      - "(commit|git commit|check in) \"{message}\"[ {files}]"
      - "(do|create|add|write) a commit{...}"
      - "(message|msg|description) \"{message}\", (commit|commit it|commit now){...}"
      - "(commit|check in) (everything|my work|the staged changes|what I have){...}"
      - "(only|just) {files} (in|for) this commit, (say|call it|label it) \"{message}\""
      - "(I need|I want|I'd like) to commit[ {files}] (saying|under|with the note) '{message}'"
      - "(redo|replace|rewrite) (the|my) (last|previous) commit{amend=true}{...}"
      - "please (make|do) commit with (text|comment|name) {message}"
      - "(gpg signed|signed){sign=true} commit \"{message}\"[ of {files}]"
      - "(can|could) (we|you) (get|have) {files} committed{...}"
      - "(tests pass|review's done|that's the fix), commit[ unsigned{sign=false}] (with|as) \"{message}\""
      - "Please record the (current|local) changes[ to {files}] (as|in) a commit (bearing|with) the message \"{message}\"[, signed with my GPG key{sign=true}]."
    clauses:
      message: ["with the message \"{message}\"", "as '{message}'", "(saying|described as) \"{message}\"", "using '{message}' as the message"]
      files: ["including only {files}", "for just {files}"]
      amend: ["amending the previous commit{amend=true}", "without amending{amend=false}"]
      sign: ["and GPG-sign it{sign=true}", "without signing it{sign=false}"]
    vague: ["commit my (changes|work)", "check in {files}"]
    ask:
      message: ["What should the commit message be?"]
    near_misses: ["cherry-pick {~commit_sha} onto {~branch_name}", "revert commit {~commit_sha}", "install the pre-commit hooks", "(squash|combine) my last {~small_count} commits", "(apply|pop) my stashed changes"]
    result: {sha: "{~commit_sha}", branch: "{~branch_name}"}
    answers: ["Committed as {sha}.", "\"{message}\" is now on {branch} as {sha}."]
    errors: ["Nothing to commit, working tree clean."]

  - tool:
      name: git.push
      description: Push a local branch to a remote.
      parameters:
        type: object
        required: [branch]
        properties:
          branch: {type: string, description: Branch to push.}
          remote: {type: string, default: origin, description: Name of the remote.}
          force: {type: boolean, default: false, description: Overwrite remote history.}
          tags: {type: boolean, description: Push tags too.}
    values:
      branch: branch_name
      remote: [origin, upstream, fork, github, gitlab, backup, mirror, heroku, gitea]
    requests:
      - "push {branch}{...}"
      - "git push {remote} {branch}"
      - "force[ ]push{force=true} {branch}[ to {remote}]"
      - "(upload|send up) my commits on {branch}{...}"
      - "{branch} only exists on my laptop, get it onto the remote"
      - "(can|could) you publish the {branch} branch{...}?"
      - "The remote {remote} is behind my local {branch}. Update it"
      - "{~first_name} can't see my work on {branch} because I never pushed. Do that now"
      - "I want {branch} pushed{...}"
      - "To {remote}, push {branch}[ and the tags{tags=true}]"
      - "Heading home, so push up {branch}{...}"
      - "{branch} is ready to push[ to {remote}]"
      - "I rebased {branch}, overwrite the remote copy with mine{force=true}"
      - "(push|push up|git push) (branch|my branch|the branch called) {branch}{...}"
      - "{branch} (to|->) {remote}, push[ it][ with tags{tags=true}]"
      - "(send|upload|sync) {branch}'s (commits|changes) (up|to the server){...}"
      - "(I need|I want|I'd like) to push[ my work| my commits]{...}"
      - "push {remote} {branch}[ --force{force=true}][ --tags{tags=true}]"
      - "(get|put) [my ]local {branch} (up on|onto|over to) {remote}"
      - "please (make|do) [a ]push (of|for) {branch} branch{...}"
      - "(can|could) {branch} (go up|be pushed)[ to remote {remote}][ without force{force=false}]"
      - "(CI|the build server|my teammate) (needs|is waiting for) {branch}, push it{...}"
      - "(forced|force|hard){force=true} push (of|for|on) the {branch} branch{...}"
      - "(leave|keep) the tags (out|local){tags=false} and push {branch}[ to {remote}]"
      - "Please push the local branch (named|called) {branch} to the remote[ {remote}][, including all tags{tags=true}]."
    clauses:
      branch: ["from branch {branch}", "(on|for) the {branch} branch", "with {branch} as the branch"]
      remote: ["to {remote}", "to the {remote} remote", "(up|over) to {remote}", "using remote {remote}"]
      force: ["with --force{force=true}", "without forcing{force=false}"]
      tags: ["along with the tags{tags=true}", "but not the tags{tags=false}"]
    vague: ["push one of my branches", "I have a branch to push to {remote}"]
    ask:
      branch: ["Which branch should I push?"]
    near_misses: ["pull the latest changes on {~branch_name}", "add a new remote pointing at {~url}", "protect {~branch_name} against force pushes", "(fetch|prune) the remote branches", "(change|set) the URL of my remote to {~url}"]
    result: {commits_pushed: "{~small_count}", head: "{~commit_sha}"}
    answers: ["Pushed {branch}; the remote is now at {head}.", "{branch} is up to date on the remote. Commits sent: {commits_pushed}."]
    errors: ["Rejected: the remote has commits that you do not have."]
    after:
      - tool: git.commit
        feeds: {branch: branch}
        requests: ["commit with message \"{first.message}\" and push whichever branch it lands on", "commit this as '{first.message}', then push that branch to {remote}"]

  - tool:
      name: git.create_branch
      description: Create a new branch.
      parameters:
        type: object
        required: [name]
        properties:
          name: {type: string, description: Name of the new branch.}
          start_point: {type: string, description: Branch or tag to start from.}
          checkout: {type: boolean, description: Switch to the branch afterwards.}
    values:
      name: [feature/dark-mode, fix/login-redirect, hotfix/2.4.1, chore/bump-deps, spike-graphql, docs/api-guide, refactor-billing, release/5.0, maya/search-filters, bugfix/null-avatar, experiment-cache, feat/csv-export]
      start_point: [main, master, develop, trunk, origin/main, staging, v1.8.0, v3.2.1, upstream/next]
    requests:
      - "(create|make|start) a [new ]branch (called|named) {name}{...}"
      - "git branch {name}[ {start_point}]"
      - "git checkout -b{checkout=true} {name}"
      - "branch off {start_point} as {name}"
      - "I need somewhere to work on this. New branch, {name}"
      - "(can|could) you cut a branch{...}?"
      - "{name} is the branch name, (create it|set it up){...}"
      - "From {start_point}, (spin up|open) a branch {name}"
      - "put me on{checkout=true} a fresh branch named {name}"
      - "new branch {name}{...}"
      - "There's no {name} branch yet, is there? Please add one"
      - "let's do this on a separate branch{...}"
      - "I'd like a {name} branch based on {start_point}[, but don't switch to it{checkout=false}]"
      - "(create|add|open|make) branch {name}[ from {start_point}]"
      - "(new|fresh|another) [git ]branch[ please]{...}"
      - "{name}[,] new branch[ off {start_point}][, switch to it{checkout=true}]"
      - "(I need|I want|I'd like) (a|one) branch (called|named|with the name) {name}{...}"
      - "(fork off|split off|branch from) {start_point} (into|to) [a new branch ]{name}"
      - "git switch -c{checkout=true} {name}[ {start_point}]"
      - "please (do|create) (one|a) new branch, name is {name}{...}"
      - "(can|could) (we|I) (have|get) a {name} branch{...}"
      - "(stay on|keep me on|don't leave) (this|my current) branch{checkout=false} but (create|add) {name}{...}"
      - "(take|use) {start_point} as the (base|starting point) (of|for) a new branch{...}"
      - "(starting on|picking up) (a ticket|the next task), (branch it as|make the branch) {name}{...}"
      - "Please create a new branch named \"{name}\"[ originating from {start_point}][ and check it out afterwards{checkout=true}]."
    clauses:
      name: ["(called|named) {name}", "(under|with) the name {name}", "and call it {name}"]
      start_point: ["(from|off) {start_point}", "based on {start_point}", "starting (at|from) {start_point}", "on top of {start_point}"]
      checkout: ["and switch to it{checkout=true}", "without checking it out{checkout=false}"]
    vague: ["make a new branch", "I need a branch off {start_point}"]
    ask:
      name: ["What should the branch be called?"]
    near_misses: ["delete the {~branch_name} branch", "rebase {~branch_name} onto main", "tag this commit as {~version_string}", "(rename|retitle) the branch {~branch_name}", "(which|what) branches exist in {~repo_name}"]
    result: {branch: "{name}", head: "{~commit_sha}"}
    answers: ["Created {name} at {head}.", "The branch {name} is ready."]
    errors: ["A branch with that name already exists."]

  - tool:
      name: list_repo_commits
      description: List the commit history of a repository, newest first.
      parameters:
        type: object
        required: [repo]
        properties:
          repo: {type: string, description: Repository name.}
          branch: {type: string, description: Branch to read.}
          author: {type: string, description: Only commits by this user.}
          since: {type: string, format: date, description: Earliest day to include.}
          path: {type: string, description: Only commits touching this file.}
          limit: {type: integer, minimum: 1, maximum: 100, default: 30, description: Most commits to return.}
    values:
      repo: repo_name
      branch: branch_name
      author: username
      since: iso_date
      path: file_path
      limit: {range: [2, 50]}
    requests:
      - "(show|list) [the ]commits (in|on|for) {repo}{...}"
      - "git log for {repo}{...}"
      - "What has {author} committed to {repo}[ since {since}]?"
      - "last {limit} commits, {repo}"
      - "{repo} commit history{...}"
      - "Who's been changing {path} in {repo}?"
      - "I've been away. Catch me up on the commits to {repo}{...}"
      - "Since {since}, which commits landed in {repo}?"
      - "(can|could) I see the log of {branch} in {repo}?"
      - "Something broke in {repo} and I want to look through its commits{...}"
      - "has anyone committed to {repo}{...}?"
      - "(fetch|get) the {limit} (newest|most recent) commits from {repo}{...}"
      - "{author}'s commits on {branch}, repo is {repo}"
      - "{repo} (commits|log|git history)[ {branch}][ by {author}]"
      - "(what are|give me|read me) {repo}'s (recent|latest) commits{...}"
      - "(who|which people) (committed to|made commits in) {repo}{...}"
      - "(history|log|commits) (of|for) (file|the file) {path}{...}"
      - "(I need|I want|I'd like) (the commit log|a list of commits|the revision history){...}"
      - "(did|has) {author} (commit|check in) anything (to|in) {repo}[ on {branch}][ since {since}]"
      - "{limit} (latest|newest|last) (commits|revisions|check-ins) (on|from) [branch ]{branch}{...}"
      - "what (is|was) (committed|checked in) (in|to) (repo|repository) {repo} since {since}[ touching {path}]"
      - "(print|display|browse|view) (commits|the git log){...}"
      - "(in|for) the {repo} (repo|project), {path} (commits|history)[, top {limit}]"
      - "commits (from|by) (user|author) {author}{...}"
      - "Please (retrieve|list) [up to {limit} of ]the commits in the repository {repo}[ on the branch {branch}][ that were authored by {author}][, dated {since} or later]."
    clauses:
      repo: ["in {repo}", "(for|from) the {repo} repo", "in repository {repo}"]
      branch: ["on [branch ]{branch}", "from the {branch} branch", "looking at branch {branch}"]
      author: ["(by|authored by) {author}", "(made|written) by {author}", "with {author} as the author"]
      since: ["since {since}", "from {since} onwards", "(starting|beginning) {since}", "no older than {since}"]
      path: ["touching {path}", "that (changed|modified) {path}", "for the file {path}"]
      limit: ["capped at {limit}", "and show at most {limit}", "(max|no more than) {limit}", "(just|only) the newest {limit}"]
    vague: ["show me the commit history of one of our repos", "what did {author} commit?"]
    ask:
      repo: ["Which repository?"]
    near_misses: ["bisect {~repo_name} to find the bad commit", "show traffic and clone stats for {~repo_name}", "reset my branch to {~commit_sha}", "(rewrite|change) the author on commit {~commit_sha}", "(remove|purge) {~file_path} from the history of {~repo_name}"]
    result: {latest_sha: "{~commit_sha}", latest_message: "{~commit_message}"}
    answers: ["The newest match in {repo} is {latest_sha}: {latest_message}", "The list starts with \"{latest_message}\", commit {latest_sha}."]
    errors: ["The repository has no commits."]

  - tool:
      name: createPullRequest
      description: Open a pull request from a branch.
      parameters:
        type: object
        required: [repo, head, title]
        properties:
          repo: {type: string, description: Repository name.}
          head: {type: string, description: Branch with the changes.}
          title: {type: string, description: Title of the pull request.}
          base: {type: string, default: main, description: Branch to merge into.}
          reviewers: {type: array, items: {type: string}, description: Users asked to review.}
          draft: {type: boolean, default: false, description: Open as a draft.}
    values:
      repo: repo_name
      head: branch_name
      title: commit_message
      base: [main, master, develop, trunk, staging, next, release/2.x, stable]
      reviewers: username
    requests:
      - "(open|create|raise) a (PR|pull request){...}"
      - "PR {head} into {base} on {repo}, title \"{title}\""
      - "{head} is ready for review. Put up a pull request{...}"
      - "In {repo}, (open|start) a draft{draft=true} PR from {head} called '{title}'"
      - "(can|could) you submit {head} as a pull request to {repo}{...}?"
      - "\"{title}\" is the title, {head} is the branch, {repo} is the repo. Make the PR"
      - "I want {reviewers} to look at my work on {head}, so open a PR{...}"
      - "new merge request in {repo}{...}"
      - "propose the changes on {head} to {repo} under the title \"{title}\""
      - "Finally finished. File a PR named '{title}'{...}"
      - "{repo}: new PR from {head}, \"{title}\"[, reviewers {reviewers}]"
      - "let's get a pull request going against {base}{...}"
      - "Would you turn my {head} branch of {repo} into a PR? Call it {title}"
      - "(make|submit|send|start) a [new ](PR|pull request|merge request) (from|for) {head}{...}"
      - "(PR|pull request) \"{title}\" {repo} {head}[ into {base}]"
      - "(I need|I want|I'd like) (a PR|a pull request) (opened|raised|created) (in|on) {repo}{...}"
      - "(request|propose) (to merge|merging) {head} (into|to) {base}{...}"
      - "(draft|WIP draft){draft=true} (PR|pull request)[ please]{...}"
      - "(ask|get) {reviewers} to review a new (PR|pull request){...}"
      - "please (do|open) pull request, (repo|project) is {repo}, branch is {head}, (title|name) is {title}"
      - "(can|could) {head}'s (changes|commits) go (up|out) as a (PR|pull request){...}"
      - "(title|headline) '{title}', (open|file) the (PR|merge request){...}"
      - "gh pr create (in|for) {repo}, head {head}[, base {base}], title \"{title}\"[, draft{draft=true}]"
      - "(put|send) {head} (up|out) for review (in|on) {repo} as \"{title}\"[ with {reviewers}][, not a draft{draft=false}]"
      - "In the repository {repo}, please open a pull request entitled \"{title}\" from the branch {head}[ into {base}][, and assign {reviewers} to review it]."
    clauses:
      repo: ["(in|on) {repo}", "(for|in) the {repo} repo", "in repository {repo}"]
      head: ["from [branch ]{head}", "(with|using) the changes on {head}", "out of the {head} branch"]
      title: ["titled \"{title}\"", "with the title '{title}'", "(called|named) \"{title}\"", "and title it '{title}'"]
      base: ["(against|targeting) {base}", "into {base}", "with {base} as the base"]
      reviewers: ["with {reviewers} reviewing", "and request a review from {reviewers}"]
      draft: ["as a draft{draft=true}", "not as a draft{draft=false}"]
    vague: ["open a PR from {head}", "create a pull request in {repo} titled \"{title}\""]
    ask:
      repo: ["Which repository is this for?"]
      head: ["Which branch has your changes?"]
      title: ["What should the title be?"]
    near_misses: ["add {~username} as a collaborator on {~repo_name}", "publish release {~version_string} of {~repo_name}", "close my pull request without merging it", "(reopen|restore) my closed pull request in {~repo_name}", "(file|open) an issue in {~repo_name} about the flaky tests"]
    result: {number: "{~count}", repo: "{repo}", url: "{~url}"}
    answers: ["Opened pull request #{number} in {repo}.", "\"{title}\" is up at {url}."]
    errors: ["A pull request already exists for this branch."]

  - tool:
      name: listPullRequests
      description: List the pull requests of a repository.
      parameters:
        type: object
        required: [repo]
        properties:
          repo: {type: string, description: Repository name.}
          state: {type: string, enum: [open, closed, merged], description: Only pull requests in this state.}
          author: {type: string, description: User who opened them.}
          labels: {type: array, items: {type: string}, description: Labels they must carry.}
    values:
      repo: repo_name
      state: [{value: open, say: [open, outstanding]}, {value: closed, say: [closed]}, {value: merged, say: [merged, landed]}]
      author: username
      labels: [bug, dependencies, needs-review, security, documentation, breaking-change, frontend, backport, wip]
    requests:
      - "(list|show) (PRs|pull requests) (in|for) {repo}{...}"
      - "{state} PRs {repo}"
      - "Are there any {state} pull requests on {repo}?"
      - "What PRs has {author} (submitted|put up) in {repo}?"
      - "{repo} pull requests{...}"
      - "I've got a free hour for reviews. What's still open{state=open} on {repo}?"
      - "how many merge requests does {repo} have{...}?"
      - "For the release notes I need the merged{state=merged} PRs of {repo}{...}"
      - "anything labelled {labels} among the PRs in {repo}?"
      - "(pull up|bring up) the PR list for {repo}{...}"
      - "In {repo}, which pull requests are {state}?"
      - "(could|can) I get an overview of the pull requests on {repo}{...}"
      - "{author} mentioned making a PR to {repo}. Can you find it?"
      - "(what|which) (PRs|pull requests|merge requests) (does|did) {repo} have{...}"
      - "{repo}'s [{state} ](PRs|pull requests|MRs)[ by {author}]"
      - "(get|fetch|find|display) [all ]{state} (PRs|pull requests){...}"
      - "{author}'s (PRs|pull requests|merge requests){...}"
      - "(I need|I want|I'd like) to (see|browse|go through) the (PRs|pull requests){...}"
      - "(PRs|pull requests) {repo} (label|tag) {labels}[ {state}]"
      - "(is there|are there) any (PR|PRs|pull request) (in|on) (repo|the repository) {repo}{...}"
      - "(does|did) {author} have (any|some) {state} (PRs|pull requests) (in|on) {repo}[ labelled {labels}]"
      - "gh pr list (for|in|on) {repo}{...}"
      - "please (give|tell) me list of pull request (of|from) {repo}{...}"
      - "(everything|all PRs) (tagged|marked) {labels} in the {repo} (PR queue|pull request list)"
      - "Please (enumerate|list) the pull requests of the repository {repo}[ whose state is {state}][, opened by the user {author}][, carrying the labels {labels}]."
    clauses:
      repo: ["in {repo}", "(on|for) the {repo} repo", "in repository {repo}"]
      state: ["that are {state}", "in the {state} state", "(only|just) the {state} ones", "with status {state}"]
      author: ["(by|from) {author}", "(opened|created|raised) by {author}", "where the author is {author}"]
      labels: ["(labelled|tagged) {labels}"]
    vague: ["show me some pull requests", "list {author}'s {state} PRs"]
    ask:
      repo: ["Which repository's pull requests do you want?"]
    near_misses: ["unsubscribe me from notifications on {~repo_name}", "list the security alerts for {~repo_name}", "make {~repo_name} private", "(close|lock) all the stale pull requests in {~repo_name}", "(create|add) a new label in {~repo_name}"]
    result: {total: "{~small_count}", newest_number: "{~count}", repo: "{repo}"}
    answers: ["Matching pull requests in {repo}: {total}. The newest is #{newest_number}.", "I found {total}, starting with #{newest_number}."]
    errors: ["API rate limit exceeded."]

  - tool:
      name: merge-pull-request
      description: Merge a pull request into its base branch.
      parameters:
        type: object
        required: [repo, number]
        properties:
          repo: {type: string, description: Repository name.}
          number: {type: integer, description: Pull request number.}
          method: {type: string, enum: [merge, squash, rebase], description: How to combine the commits.}
          delete_branch: {type: boolean, description: Delete the source branch afterwards.}
    values:
      repo: repo_name
      number: {range: [3, 4800]}
      method: [{value: merge, say: [merge commit]}, {value: squash, say: [squash, squash merge]}, {value: rebase, say: [rebase, rebase merge]}]
    requests:
      - "(merge|land) (PR |pull request |#){number}{...}"
      - "squash[ and merge]{method=squash} #{number} in {repo}"
      - "merge {repo}#{number}"
      - "Checks are green on PR {number} in {repo}, (ship it|get it in){...}"
      - "(can|could) you merge pull request {number} on {repo}{...}?"
      - "{repo} PR {number} has its approvals, go ahead and merge"
      - "Using a {method}, land #{number}{...}"
      - "I'd like PR {number} merged{...}"
      - "hit the merge button on {number} in {repo}"
      - "In {repo}, rebase and merge{method=rebase} PR {number}[, then delete its branch{delete_branch=true}]"
      - "{~first_name} is blocked until #{number} lands in {repo}. Please take care of it"
      - "time to merge MR {number}{...}"
      - "fold pull request {number} of {repo} into its base{...}"
      - "(merge|merge in|integrate) [the ]{repo} (PR|pull request|MR) {number}{...}"
      - "(PR|pull request) {number} {repo} merge[ please][, {method}]"
      - "(get|bring|pull) #{number} (merged|into its base branch){...}"
      - "(I need|I want|we're ready) to merge (a PR|a pull request|my PR){...}"
      - "{repo}'s (PR|pull request) [number ]{number} (can be|should be|needs to be) merged{...}"
      - "(do|use|go with) a {method} (on|for) (PR|pull request) {number}{...}"
      - "please (make|do) merging of pull request {number} in (repo|project) {repo}"
      - "(merge|land) {number} (in|on) {repo} and (remove|clean up|drop) (its|the source) branch{delete_branch=true}"
      - "(keep|leave) the branch{delete_branch=false} (but|and) merge (PR |#){number}{...}"
      - "gh pr merge {number} (in|on) {repo}[ --squash{method=squash}][ --delete-branch{delete_branch=true}]"
      - "(QA signed off|reviews are done|all green), (complete|finish) the merge of (PR|MR) {number}{...}"
      - "Please merge pull request number {number} of the repository {repo}[ by means of a {method}][, and delete the source branch afterwards{delete_branch=true}]."
    clauses:
      repo: ["(in|on) {repo}", "(for|in) the {repo} repo", "in repository {repo}"]
      number: ["for PR {number}", "(namely|that's) #{number}", "with PR number {number}"]
      method: ["(with|as|using) a {method}", "(via|by way of) a {method}", "and make it a {method}"]
      delete_branch: ["and delete the branch{delete_branch=true}", "but keep the branch{delete_branch=false}"]
    vague: ["merge PR {number}", "I have a pull request to merge in {repo}"]
    ask:
      repo: ["Which repository is it in?"]
      number: ["What is the pull request number?"]
    near_misses: ["resolve the conflicts on {~branch_name} for me", "turn on the merge queue for {~repo_name}", "undo the merge from {~weekday}", "(rerun|restart) the failed checks on my PR in {~repo_name}", "(convert|switch) PR {~count} back to a draft"]
    result: {merged: true, sha: "{~commit_sha}"}
    answers: ["Merged #{number} in {repo}.", "Pull request {number} landed as {sha}."]
    errors: ["The pull request has merge conflicts."]
    after:
      - tool: listPullRequests
        feeds: {repo: repo, number: newest_number}
        requests: ["find {first.author}'s newest PR in {first.repo} and merge it", "look up the {first.repo} pull requests and land the latest with a {method}"]

  - tool:
      name: submit_pr_review
      description: Submit a review on a pull request without merging it.
      parameters:
        type: object
        required: [repo, number, verdict]
        properties:
          repo: {type: string, description: Repository name.}
          number: {type: integer, description: Pull request number.}
          verdict: {type: string, enum: [APPROVE, REQUEST_CHANGES, COMMENT], description: Outcome of the review.}
          body: {type: string, description: Text of the review.}
    values:
      repo: repo_name
      number: {range: [3, 4800]}
      verdict: [{value: APPROVE, say: [approve, approved]}, {value: REQUEST_CHANGES, say: [request changes, changes requested]}, {value: COMMENT, say: [comment only, just a comment]}]
      body: [see my inline notes, I only read the backend part, tested this on my machine, let's talk about the naming tomorrow, the changelog could mention this, thanks for picking this up, one nit about the retry loop, does this affect the mobile client]
    requests:
      - "approve{verdict=APPROVE} (PR |#){number}{...}"
      - "request changes{verdict=REQUEST_CHANGES} on pull request {number}{...}"
      - "LGTM on {repo}#{number}, mark it approved{verdict=APPROVE}"
      - "(submit|post) my review of PR {number}{...}"
      - "#{number} in {repo} isn't ready. Send it back for changes{verdict=REQUEST_CHANGES}[ and say \"{body}\"]"
      - "leave a comment-only{verdict=COMMENT} review on {repo} PR {number}: {body}"
      - "(can|could) you sign off on{verdict=APPROVE} pull request {number} in {repo}{...}?"
      - "review {repo} #{number}: {verdict}"
      - "I've read through PR {number} of {repo} and I'm happy. Give it my approval{verdict=APPROVE}"
      - "\"{body}\" - put that in a review{...}"
      - "My verdict on {repo} pull request {number} is {verdict}. Record it"
      - "block #{number} with a change request{verdict=REQUEST_CHANGES}{...}"
      - "Without approving or blocking{verdict=COMMENT}, review PR {number} in {repo} with '{body}'"
      - "(approve|ok|greenlight){verdict=APPROVE} {repo} (PR|pull request|MR) {number}{...}"
      - "(PR|pull request) {number} {repo} {verdict}[ \"{body}\"]"
      - "(add|leave|give|file) a review (on|for) (PR |#|pull request ){number}{...}"
      - "(I need|I want|I'd like) to (approve{verdict=APPROVE}|request changes on{verdict=REQUEST_CHANGES}) (a|the) (PR|pull request){...}"
      - "(mark|set|record) my review (of|on) #{number} as {verdict}{...}"
      - "{repo}'s (PR|pull request) {number} (needs more work|has to be reworked), (ask for|demand) changes{verdict=REQUEST_CHANGES}{...}"
      - "(neutral|non-blocking comment){verdict=COMMENT} review[ saying '{body}'] (on|for) PR {number}{...}"
      - "please (give|put) (approve|approval){verdict=APPROVE} for pull request {number} (of|in) {repo}"
      - "(review text|review note) \"{body}\", (outcome|decision) {verdict}{...}"
      - "(can|could) you (stamp|put my approval on){verdict=APPROVE} #{number}{...}"
      - "gh pr review {number} (--approve{verdict=APPROVE}|--request-changes{verdict=REQUEST_CHANGES}) (in|on) {repo}[ -b \"{body}\"]"
      - "Please submit a review of pull request {number} in the repository {repo} with the outcome \"{verdict}\"[ and the following remark: \"{body}\"]."
    clauses:
      repo: ["in {repo}", "(on|for) the {repo} repo", "in repository {repo}"]
      number: ["on PR {number}", "for pull request {number}", "on #{number}"]
      verdict: ["with the verdict {verdict}", "as an approval{verdict=APPROVE}", "marked as {verdict}", "with {verdict} as the outcome"]
      body: ["saying \"{body}\"", "with the note '{body}'", "and (write|add) \"{body}\"", "with the text \"{body}\""]
    vague: ["submit my review for PR {number} in {repo}", "I have a review to post in {repo}"]
    ask:
      repo: ["Which repository is the pull request in?"]
      number: ["Which pull request?"]
      verdict: ["Do you want to approve, request changes or only comment?"]
    near_misses: ["dismiss {~username}'s stale review", "require two approvals on {~repo_name}", "what's our average time to first review?", "(take me off|remove me from) the reviewers of PR {~count}", "(show|open) the diff of PR {~count} in {~repo_name}"]
    result: {review_id: "{~numeric_id}", submitted: true}
    answers: ["Your review of #{number} is submitted.", "Review {review_id} is posted on {repo} #{number}."]
    errors: ["You cannot review your own pull request."]
