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
    clauses:
      repo: ["from {repo}"]
      directory: ["into {directory}", "and put it in {directory}"]
      branch: ["on branch {branch}", "with {branch} checked out"]
      depth: ["with depth {depth}", "at a history depth of {depth}"]
      submodules: ["with submodules{submodules=true}", "skipping submodules{submodules=false}"]
    vague: ["clone a repo for me", "clone a project into {directory}"]
    ask:
      repo: ["Which repository should I clone?"]
    near_misses: ["fork {~repo_name} to my account", "how many stars does {~repo_name} have?", "add my new SSH key to my account"]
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
    near_misses: ["stash my changes", "throw away my edits to {~file_path}", "is the git host down right now?"]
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
    clauses:
      message: ["with the message \"{message}\"", "as '{message}'"]
      files: ["including only {files}", "for just {files}"]
      amend: ["amending the previous commit{amend=true}", "without amending{amend=false}"]
      sign: ["and GPG-sign it{sign=true}", "without signing it{sign=false}"]
    vague: ["commit my (changes|work)", "check in {files}"]
    ask:
      message: ["What should the commit message be?"]
    near_misses: ["cherry-pick {~commit_sha} onto {~branch_name}", "revert commit {~commit_sha}", "install the pre-commit hooks"]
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
    clauses:
      branch: ["from branch {branch}"]
      remote: ["to {remote}", "to the {remote} remote"]
      force: ["with --force{force=true}", "without forcing{force=false}"]
      tags: ["along with the tags{tags=true}", "but not the tags{tags=false}"]
    vague: ["push one of my branches", "I have a branch to push to {remote}"]
    ask:
      branch: ["Which branch should I push?"]
    near_misses: ["pull the latest changes on {~branch_name}", "add a new remote pointing at {~url}", "protect {~branch_name} against force pushes"]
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
    clauses:
      name: ["(called|named) {name}"]
      start_point: ["(from|off) {start_point}", "based on {start_point}"]
      checkout: ["and switch to it{checkout=true}", "without checking it out{checkout=false}"]
    vague: ["make a new branch", "I need a branch off {start_point}"]
    ask:
      name: ["What should the branch be called?"]
    near_misses: ["delete the {~branch_name} branch", "rebase {~branch_name} onto main", "tag this commit as {~version_string}"]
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
    clauses:
      repo: ["in {repo}"]
      branch: ["on [branch ]{branch}"]
      author: ["(by|authored by) {author}"]
      since: ["since {since}", "from {since} onwards"]
      path: ["touching {path}"]
      limit: ["capped at {limit}", "and show at most {limit}"]
    vague: ["show me the commit history of one of our repos", "what did {author} commit?"]
    ask:
      repo: ["Which repository?"]
    near_misses: ["bisect {~repo_name} to find the bad commit", "show traffic and clone stats for {~repo_name}", "reset my branch to {~commit_sha}"]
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
    clauses:
      repo: ["(in|on) {repo}"]
      head: ["from [branch ]{head}"]
      title: ["titled \"{title}\"", "with the title '{title}'"]
      base: ["(against|targeting) {base}"]
      reviewers: ["with {reviewers} reviewing", "and request a review from {reviewers}"]
      draft: ["as a draft{draft=true}", "not as a draft{draft=false}"]
    vague: ["open a PR from {head}", "create a pull request in {repo} titled \"{title}\""]
    ask:
      repo: ["Which repository is this for?"]
      head: ["Which branch has your changes?"]
      title: ["What should the title be?"]
    near_misses: ["add {~username} as a collaborator on {~repo_name}", "publish release {~version_string} of {~repo_name}", "close my pull request without merging it"]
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
    clauses:
      repo: ["in {repo}"]
      state: ["that are {state}", "in the {state} state"]
      author: ["(by|from) {author}"]
      labels: ["(labelled|tagged) {labels}"]
    vague: ["show me some pull requests", "list {author}'s {state} PRs"]
    ask:
      repo: ["Which repository's pull requests do you want?"]
    near_misses: ["unsubscribe me from notifications on {~repo_name}", "list the security alerts for {~repo_name}", "make {~repo_name} private"]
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
    clauses:
      repo: ["(in|on) {repo}"]
      number: ["for PR {number}"]
      method: ["(with|as|using) a {method}"]
      delete_branch: ["and delete the branch{delete_branch=true}", "but keep the branch{delete_branch=false}"]
    vague: ["merge PR {number}", "I have a pull request to merge in {repo}"]
    ask:
      repo: ["Which repository is it in?"]
      number: ["What is the pull request number?"]
    near_misses: ["resolve the conflicts on {~branch_name} for me", "turn on the merge queue for {~repo_name}", "undo the merge from {~weekday}"]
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
    clauses:
      repo: ["in {repo}"]
      number: ["on PR {number}"]
      verdict: ["with the verdict {verdict}", "as an approval{verdict=APPROVE}"]
      body: ["saying \"{body}\"", "with the note '{body}'"]
    vague: ["submit my review for PR {number} in {repo}", "I have a review to post in {repo}"]
    ask:
      repo: ["Which repository is the pull request in?"]
      number: ["Which pull request?"]
      verdict: ["Do you want to approve, request changes or only comment?"]
    near_misses: ["dismiss {~username}'s stale review", "require two approvals on {~repo_name}", "what's our average time to first review?"]
    result: {review_id: "{~numeric_id}", submitted: true}
    answers: ["Your review of #{number} is submitted.", "Review {review_id} is posted on {repo} #{number}."]
    errors: ["You cannot review your own pull request."]
