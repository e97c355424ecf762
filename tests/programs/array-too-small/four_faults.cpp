// expect: wrong-answer edge-past-block horse-cell-free int32-overflow index-out-of-range | steps: 9:marks 14:marks 15:counts-small 5:counts
// fault: mark count
#include<iostream>
using namespace std;
int dp[20][20];
int ma[25][25];
int main(){
    int n,m,x,y;
    cin>>n>>m>>x>>y;
    int dx[8]={1,1,2,2,-1,-1,-2,-2};
    int dy[8]={2,-2,1,-1,2,-2,1,-1};
    for(int i=0;i<8;i++){
        ma[x+dx[i]][y+dy[i]]=1;
    }
    for(int i=0;i<=n;i++) dp[i][0]=1;
    for(int i=0;i<=m;i++) dp[0][i]=1;
    for(int i=1;i<=n;i++){
        for(int j=1;j<=m;j++){
            if(ma[i][j]==0) dp[i][j]=dp[i-1][j]+dp[i][j-1];
        }
    }
    cout<<dp[n][m];
    return 0;
}
